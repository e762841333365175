import { isMergedHostFile } from '../../content/paths';
import { GENERATED_FILES, NGINX_INCLUDE } from '../../site/urls';
import type { Site } from '../../site/types';
import type { OutputSource } from '../types';
import { createHeadersFile, createRedirectsFile } from './netlify';
import { createNginxInclude } from './nginx';

const HOST_FILES = new Map<string, (site: Site) => string>([
  ['/_redirects', createRedirectsFile],
  ['/_headers', createHeadersFile],
  [NGINX_INCLUDE, createNginxInclude],
  // GitHub Pages would run Jekyll, which drops every directory that starts with an underscore.
  ['/.nojekyll', () => ''],
]);

/** A host applies the first redirect that matches, so the site's rules come first. */
const readCustomRules = (path: string, { files }: Site): string =>
  isMergedHostFile(path) && files.has(`static${path}`) ? `${files.text(`static${path}`).trimEnd()}\n\n` : '';

/** Configuration for hosts that can send a 301 and set cache headers. */
export const hostingOutput: OutputSource = {
  serves: GENERATED_FILES.hosting,
  files: (site) =>
    [...HOST_FILES].map(([path, write]) => ({ path, content: readCustomRules(path, site) + write(site) })),
};
