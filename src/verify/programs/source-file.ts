import escapeRegExp from 'lodash/escapeRegExp.js';
import { getServerUrl } from '../../http/build-request';
import { normalizeLanguageName } from '../../http/codegen/language-names';
import type { Api } from '../../openapi/model/types';
import type { Location } from '../../support/problem';
import type { Program } from './blocks';

/** Node runs `.mjs` as a module, whatever the site's package.json says, and `.cjs` as CommonJS. */
const EXTENSIONS: Record<string, string> = {
  'C#': 'cs',
  Go: 'go',
  JavaScript: 'mjs',
  Kotlin: 'kts',
  Perl: 'pl',
  PowerShell: 'ps1',
  Python: 'py',
  Ruby: 'rb',
  Rust: 'rs',
  TypeScript: 'mts',
};

/** The block's title if that is a plain file name, so that a later block can import it. */
export function getFileName({ options, language, line, code }: Program): string {
  const title = options.get('title') ?? '';
  if (/^\w[\w.-]*\.\w+$/.test(title)) return title;
  const extension =
    new Map(Object.entries(EXTENSIONS)).get(normalizeLanguageName(language)) ?? language.replace(/\W/g, '');
  const isCommonJs = extension === 'mjs' && /\brequire\(/.test(code.text) && !/^import\b/m.test(code.text);
  return `block_${line}.${isCommonJs ? 'cjs' : extension}`;
}

/** The program's code. A server of the spec that it spells out becomes `proxyUrl`, so that it is not called. */
export function createSource({ blocks }: Program, apis: Api[], proxyUrl: string): string {
  const servers = apis.flatMap((api) => [
    ...api.servers,
    ...api.operations.flatMap((operation) => operation.servers),
  ]);
  const urls = new Set(
    servers
      .map((server) => getServerUrl(server).replace(/\/+$/, ''))
      .filter((url) => /^https?:\/\/[^/]/.test(url)),
  );
  const source = `${blocks.map(({ code }) => code).join('\n')}\n`;
  if (urls.size === 0) return source;
  const prefixes = new Set([...urls].flatMap((url) => [url, /^[^/]*\/\/[^/]*/.exec(url)![0]]));
  const pattern = [...prefixes]
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join('|');
  return source.replace(new RegExp(`(?:${pattern})(?![\\w.:-])`, 'g'), proxyUrl);
}

/** The guide's location of the line that `output` cites in the file `fileName`: the innermost frame of a stack trace. */
export function locateFailure({ blocks, file, line }: Program, fileName: string, output: string): Location {
  const citations = [
    ...output.matchAll(new RegExp(`${escapeRegExp(fileName)}(?:", line |:| on line |\\()(\\d+)`, 'g')),
  ];
  // Python prints the innermost frame last, and other languages first.
  let remaining = Number((output.includes('most recent call last') ? citations.at(-1) : citations[0])?.[1]);
  for (const block of remaining > 0 ? blocks : []) {
    const lineCount = block.code.split('\n').length;
    if (remaining <= lineCount) return { file: block.file, line: block.line + remaining };
    remaining -= lineCount;
  }
  return { file, line };
}
