import { setImmediate } from 'node:timers/promises';
import { isMergedHostFile } from '../content/paths';
import { toBrowserItem } from '../content/sidebars/open-branch';
import { GENERATED_FILES, getSidebarFilePath, listAssets } from '../site/urls';
import type { Site } from '../site/types';
import { memoizeWeak } from '../support/memoize';
import type { OutputFile } from '../support/output-file';
import { isSecretFile } from '../support/secret-files';
import { assistantsOutput } from './assistants';
import { feedsOutput } from './feeds';
import { hostingOutput } from './hosting';
import { redirectPagesOutput } from './hosting/redirect-pages';
import { jqOutput } from './jq';
import { searchOutput } from './search-index';
import { mathOutput } from './math';
import { pageListsOutput } from './page-lists';
import { robotsOutput, sitemapOutput } from './sitemap';
import { socialCardsOutput } from './social-cards';
import type { OutputSource } from './types';
import { vendorOutput } from './vendor';

/** What the build writes for hosts, crawlers, feed readers and assistants. */
export const publishingOutputs = [
  feedsOutput,
  sitemapOutput,
  robotsOutput,
  redirectPagesOutput,
  hostingOutput,
  assistantsOutput,
];

const staticOutput: OutputSource = {
  serves: GENERATED_FILES.static,
  files: ({ files, findRawSpec }) =>
    files
      .list('static')
      .filter((file) => !isMergedHostFile(file.slice('static'.length)))
      .filter((file) => !isSecretFile(files, file) && !findRawSpec(file))
      .map((file) => ({ path: file.slice('static'.length), copyOf: files.absolute(file) })),
};

const sidebarsOutput: OutputSource = {
  serves: GENERATED_FILES.sidebars,
  files: ({ sidebars }) =>
    sidebars.map((sidebar) => ({
      path: getSidebarFilePath(sidebar),
      content: JSON.stringify(sidebar.items.map(toBrowserItem)),
    })),
};

export const apiOutput: OutputSource = {
  serves: GENERATED_FILES.api,
  files: ({ reference }) => reference.files.map(({ path, content }) => ({ path, content: content() })),
};

/** Every output except the pages. If two sources have a file at one path, the earlier wins. */
export const OUTPUT_SOURCES: OutputSource[] = [
  staticOutput,
  sidebarsOutput,
  pageListsOutput,
  searchOutput,
  apiOutput,
  vendorOutput,
  jqOutput,
  mathOutput,
  socialCardsOutput,
  ...publishingOutputs,
  { serves: GENERATED_FILES.assets, files: listAssets },
];

/** Returns every file by its path. It yields often, as the same process dispatches pages to Gatsby's workers. */
export const collectOutputFiles = memoizeWeak(async (site: Site) => {
  const outputs = new Map<string, OutputFile>();
  for (const source of OUTPUT_SOURCES) {
    await setImmediate();
    for (const file of await source.files(site)) if (!outputs.has(file.path)) outputs.set(file.path, file);
  }
  return outputs;
});
