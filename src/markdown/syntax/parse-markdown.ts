import omitBy from 'lodash/omitBy';
import type { Root } from 'mdast';
import { fromMarkdown, type Extension as Builder } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm } from 'micromark-extension-gfm';
import type { Extension } from 'micromark-util-types';

declare module 'unified' {
  interface Data {
    micromarkExtensions?: Dialect['syntax'];
    fromMarkdownExtensions?: Dialect['builders'];
  }
}

/** Syntax extensions, and the builders of their nodes. */
export type Dialect = { syntax?: Extension[]; builders?: (Builder | Builder[])[] };

const CODE_OR_DESTINATION = /^ *(`{3,})[^`\n]*\n[^]*?^ *\1|`[^`\n]+`|\]\([^\s)]*\)/gm;
const BARE_URL = /[\w.+-]@[\w-]|https?:\/\/|www\./i;

const SYNTAX = gfm();
const BUILDERS = gfmFromMarkdown();
const startsAutolink = (_: unknown, code: string): boolean => !'[]~'.includes(String.fromCharCode(+code));
const GFM: Dialect = { syntax: [SYNTAX], builders: BUILDERS };
const WITHOUT_AUTOLINKS: Dialect = {
  syntax: [{ ...SYNTAX, text: omitBy(SYNTAX.text, startsAutolink) }],
  builders: BUILDERS.map((builder) => ({ ...builder, transforms: [] })),
};

/** CommonMark cannot close `**` between CJK punctuation and a letter, as in `**注意：**船票`. */
const CJK_EMPHASIS: Dialect = { syntax: [cjkFriendlyExtension()] };

/** The one parser set-up: CommonMark with GitHub's extensions, and then `dialects`. */
export function parseMarkdown(source: string, ...dialects: Dialect[]): Root {
  // Trying autolinks at every word is slow, so they are enabled only for a source that has a bare URL.
  const all = [
    BARE_URL.test(source.replace(CODE_OR_DESTINATION, ' ')) ? GFM : WITHOUT_AUTOLINKS,
    CJK_EMPHASIS,
    ...dialects,
  ];
  return fromMarkdown(source, {
    extensions: all.flatMap(({ syntax = [] }) => syntax),
    mdastExtensions: all.flatMap(({ builders = [] }) => builders),
  });
}
