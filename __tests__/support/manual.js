import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './sites';

/** Lists each fenced block of the manual and the README whose info string matches, as `[location, code, info]`. */
export function listManualCodeBlocks(opening) {
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  return pages.flatMap((page) => {
    const text = readFileSync(join(ROOT, page), 'utf8');
    return [...text.matchAll(/^(`{3,})(.*)\n([^]*?)^\1$/gm)]
      .filter(([, , info]) => opening.test(info))
      .map((match) => [`${page}:${text.slice(0, match.index).split('\n').length}`, match[3], match[2]]);
  });
}
