import { resolve } from 'node:path';
import partition from 'lodash/partition';
import { toRelativeName, readText } from '../../init/file-system';
import type { NewFiles } from '../../init/new-files';
import { isFile } from '../../support/site-files';
import { toRelativeSpecifier } from '../core/modules';
import type { Options } from '../core/types';
import { createInfimaStylesheet } from './infima';
import type { SourceSite } from './types';

const COMBINED = 'src/css/all.css';
const INFIMA = 'src/css/infima.css';

/** Returns the value of a variable in the light or the dark rules of `css`, with `var()` resolved. */
function readCssVariable(css: string, name: string, isDark: boolean, depth = 0): string | undefined {
  const rules = [...css.replace(/\/\*.*?\*\//gs, '').matchAll(/([^{}]*)\{([^{}]*)\}/g)];
  const value = rules
    .filter(
      ([, selector = '']) =>
        /:root|html|data-theme/.test(selector) && /dark/.test(selector.split(';').at(-1) ?? '') === isDark,
    )
    .map(([, , body = '']) => new RegExp(`${name}\\s*:\\s*([^;!]+)`).exec(body)?.[1]?.trim())
    .findLast(Boolean);
  const alias = /^var\(\s*(--[\w-]+)/.exec(value ?? '')?.[1];
  if (!alias || depth > 5) return value;
  return readCssVariable(css, alias, isDark, depth + 1) ?? readCssVariable(css, alias, false, depth + 1);
}

const listCustomStylesheets = (site: SourceSite): string[] =>
  site
    .getPluginOptions('classic')
    .flatMap(({ customCss }): string[] => customCss ?? [])
    .map((file) => resolve(site.root, file))
    .filter(isFile);

/** Lists the site's stylesheets that are plain CSS, and reports the others. */
export function listPlainStylesheets(site: SourceSite): string[] {
  const [plain, others] = partition(listCustomStylesheets(site), (sheet) => sheet.endsWith('.css'));
  for (const sheet of others) {
    site.notes.push(
      `The stylesheet ${toRelativeName(site.root, sheet)}. Compile it to CSS, and name that in theme.customCss.`,
    );
  }
  return plain;
}

/** Adds a stylesheet with the Infima styles that the copied files use, and returns its name if there are any. */
function addInfima({ notes }: SourceSite, files: NewFiles): string[] {
  const texts = [...files]
    .filter(([name]) => /\.(css|mdx?|[jt]sx?|svg)$/.test(name) && !name.startsWith('static/'))
    .map(([, file]) => (typeof file === 'string' ? file : readText(file.copyOf)));
  const { css, unknown } = createInfimaStylesheet(texts);
  if (unknown.length > 0) notes.push(`The variables ${unknown.join(', ')}. Define them in your stylesheet.`);
  if (css) files.set(INFIMA, css);
  return css ? [INFIMA] : [];
}

/** Returns the `theme` setting: the stylesheets' new names, and the colours and fonts that they set. */
export function convertTheme(site: SourceSite, files: NewFiles, customNames: string[]): Options {
  const names = [...addInfima(site, files), ...customNames];
  const css = listCustomStylesheets(site).map(readText).join('\n');
  if (names.length > 1) {
    files.set(COMBINED, names.map((name) => `@import '${toRelativeSpecifier(COMBINED, name)}';\n`).join(''));
  }
  return {
    primaryColor: readCssVariable(css, '--ifm-color-primary', false),
    primaryColorDark: readCssVariable(css, '--ifm-color-primary', true),
    font: readCssVariable(css, '--ifm-font-family-base', false)?.replace(/\s+/g, ' '),
    codeFont: readCssVariable(css, '--ifm-font-family-monospace', false)?.replace(/\s+/g, ' '),
    customCss: names.length > 1 ? COMBINED : names[0],
  };
}
