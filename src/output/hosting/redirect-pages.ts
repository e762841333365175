import type { Settings } from '../../config/settings';
import { GENERATED_FILES } from '../../site/urls';
import { getRedirectFiles } from '../../site/urls/redirect-files';
import { escapeMarkup } from '../markup';
import { toPublicHref, toPublicUrl, splitHref } from '../../site/urls/public-url';
import type { OutputSource } from '../types';

const toScriptLiteral = (value: string): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** The reader's query is added to the target's, and the reader's hash replaces the target's. */
function createRedirectScript(href: string): string {
  const { path, query, hash } = splitHref(href);
  const search = query ? 'location.search.replace("?", "&")' : 'location.search';
  return `location.replace(${toScriptLiteral(path + query)} + ${search} + (location.hash || ${toScriptLiteral(hash)}));`;
}

function createRedirectPage(settings: Settings, to: string): string {
  const href = toPublicHref(settings, to);
  const link = escapeMarkup(href);
  // Inside <noscript>, because a refresh that ran before the script would lose the query and the hash. The second
  // refresh is for a page whose script a Content-Security-Policy blocks.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Redirecting…</title>
<link rel="canonical" href="${escapeMarkup(toPublicUrl(settings, to.replace(/#.*/s, '')))}">
<script>${createRedirectScript(href)}</script>
<noscript><meta http-equiv="refresh" content="0; url=${link}"></noscript>
<meta http-equiv="refresh" content="3; url=${link}">
</head>
<body><p>This page has moved to <a href="${link}">${escapeMarkup(to)}</a>.</p></body>
</html>
`;
}

export const redirectPagesOutput: OutputSource = {
  serves: GENERATED_FILES.redirectPages,
  files: (site) =>
    [...getRedirectFiles(site)].map(([path, to]) => ({
      path,
      content: createRedirectPage(site.settings, to),
    })),
};
