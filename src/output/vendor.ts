import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MERMAID_DIRECTORY, MERMAID_ENTRY } from '../markdown/shared/mermaid';
import type { Site } from '../site/types';
import { GENERATED_FILES } from '../site/urls';
import { requireFromPackage } from '../support/require-package';
import type { OutputSource } from './types';

/** A use of `Mermaid` in a page's module, other than an element to which the build gave its SVG. */
const CLIENT_RENDERED_DIAGRAM = /\bMermaid\b(?! \{\.\.\.\{"value":"(?:[^"\\]|\\.)*","rendered":)/;

const needsMermaid = (site: Site): boolean =>
  site.routes.values().some(({ page }) => CLIENT_RENDERED_DIAGRAM.test(page?.body.module ?? ''));

/** Many servers, nginx among them, send `.mjs` with a media type that browsers do not execute. */
export const readAsJs = (file: string): string =>
  readFileSync(file, 'utf8').replace(/(["'](?:\.|chunks)\/[^"']+)\.mjs(?=["'])/g, '$1.js');

/** Mermaid's prebuilt bundle, for a site with a diagram whose source is computed in the browser. */
export const vendorOutput: OutputSource = {
  serves: GENERATED_FILES.vendor,
  files(site) {
    if (!needsMermaid(site)) return [];
    const directory = join(dirname(requireFromPackage.resolve('mermaid/package.json')), 'dist');
    const chunkNames = readdirSync(join(directory, 'chunks')).filter((name) => name.endsWith('.mjs'));
    return [
      { path: MERMAID_ENTRY, content: readAsJs(join(directory, 'mermaid.esm.min.mjs')) },
      ...chunkNames.map((name) => ({
        path: `${MERMAID_DIRECTORY}/chunks/${name.replace(/mjs$/, 'js')}`,
        content: readAsJs(join(directory, 'chunks', name)),
      })),
    ];
  },
};
