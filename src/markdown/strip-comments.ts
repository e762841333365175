/** As in a browser, a comment that is never closed extends to the end of the text. */
const COMMENT = String.raw`<!--(?:-?>|[^]*?(?:--!?>|$))`;

/** Where `<!--` is text: in a raw text element, and inside a tag. */
const HTML_LITERAL = String.raw`<(?<element>script|style|textarea)\b[^]*?</\k<element>|<[a-z][\w-]*(?:\s+[^\s"'<>=]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*\s*/?>`;

/** A backslash escape, or a code span. */
const MARKDOWN_LITERAL = '\\\\.|(?<!`)(?<ticks>`+)(?!`)[^]*?(?<!`)\\k<ticks>(?!`)';

const MDX_COMMENT = String.raw`\{/\*[^]*?\*/\}`;

const IN_HTML = new RegExp(`(${HTML_LITERAL})|${COMMENT}`, 'gi');
const IN_MARKDOWN = new RegExp(`(${MARKDOWN_LITERAL}|${HTML_LITERAL})|${COMMENT}|${MDX_COMMENT}`, 'gi');

/** Markup from the settings, without its comments. The rest is unchanged. */
export const stripHtmlComments = (html: string): string => html.replace(IN_HTML, '$1');

/** One line of Markdown from the settings, without its comments. Code spans are unchanged. */
export const stripMarkdownComments = (markdown: string): string => markdown.replace(IN_MARKDOWN, '$1');
