import escape from 'lodash/escape';

// XML forbids these characters, even as character references.
const NOT_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

export const stripInvalidXml = (text: string): string => text.replace(NOT_XML, '');

/** Escapes `text` for the content or a quoted attribute of an HTML or XML element. */
export const escapeMarkup = (text: string): string => escape(stripInvalidXml(text));
