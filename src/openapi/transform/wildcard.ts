import escapeRegExp from 'lodash/escapeRegExp.js';

/** A test for a name, in which `*` stands for any text. */
export const compileNamePattern = (pattern: string, flags = ''): RegExp =>
  new RegExp(`^${pattern.split(/\*+/).map(escapeRegExp).join('.*')}$`, `s${flags}`);

/** A test for a path, in which `*` stays in its segment and `**` does not. Parameters match whatever their names. */
export function compilePathPattern(pattern: string, flags = ''): RegExp {
  const wild: Record<string, string> = { '/**': '(/.*)?', '**': '.*', '*': '[^/]*' };
  const parts = pattern
    .replace(/^(?![/*])/, '/')
    .replace(/(?<=.)\/$/, '')
    .split(/(\/\*\*(?=\/|$)|\*\*|\*|\{[^{}]*\})/)
    .map((part, at) => (at % 2 ? (wild[part] ?? '\\{[^{}]*\\}') : escapeRegExp(part)));
  // Some specs tell operations at one path apart by a fragment.
  return new RegExp(`^${parts.join('')}/?(#.*)?$`, `s${flags}`);
}
