import { tryParseJson } from '../../http/body';
import { hasPlaceholders, LooseJsonError, parseLooseJson } from '../../http/parse/loose-json';
import { BRACKETED_PLACEHOLDER, ELLIPSIS } from '../../http/parse/placeholders';
import { UnsupportedError, type TextPosition } from '../../http/parse/shell/host';
import { createSourceText } from '../../http/parse/source-text';
import { hasVariableMarker, VARIABLE_MARKER } from '../../http/variables';
import { isSecretField, isSecretName } from './secret-names';
import type { GuideVariables } from './variables';

const ANGLED = String.raw`<([A-Za-z][\w .:-]*(?<! ))>`;
const UPPER_CASE = String.raw`\b((?:YOUR|MY)_[A-Z\d_]+|[A-Z\d_]+_HERE)\b`;
const DOUBLE_BRACED = String.raw`\{\{ *([\w.-]+) *\}\}`;
const IN_HEADER = [
  ANGLED,
  UPPER_CASE,
  DOUBLE_BRACED,
  String.raw`\{([A-Za-z][\w.-]*)\}|(?<= )\[([A-Z][A-Z\d_]+)\]$`,
].join('|');
const IN_URL = `${IN_HEADER}|${BRACKETED_PLACEHOLDER.source}`;
/** In a body only a whole string or form value is a placeholder, as the rest may be HTML or a template. */
const IN_BODY = String.raw`(?<=")(?:${ANGLED}|${UPPER_CASE})(?=")|(?<=(?:^|&)[\w.[\]-]{1,99}=)(?:${ANGLED}|${UPPER_CASE})(?=&|$)`;
/** No shell has read an `http` block, so its variables are placeholders too. */
const IN_HTTP_BLOCK = String.raw`${DOUBLE_BRACED}|\$\{(\w+)\}|\$([A-Z][A-Z\d_]*)\b`;
/** Elements that APIs take as a whole value, as the tags around a search hit. */
const HTML_TAG = /^<(b|br|del|div|em|h[1-6]|hr|i|ins|li|mark|ol|p|pre|s|span|strong|su[bp]|u|ul)( [^>]*)?>$/i;

/** A name in the position of a credential, as in `Bearer API_KEY`. The first group of each pattern is the field's name. */
const CREDENTIAL = String.raw`([A-Z][A-Z\d]*(?:[_-][A-Z\d]+)*|(?:your|my)[_-][a-z_-]+)`;
const CREDENTIAL_PATTERNS: Record<Exclude<TextPosition, 'input'>, RegExp> = {
  header: new RegExp(String.raw`(?<=^([\w-]+): *(?:\w+ )?)${CREDENTIAL}$`, 'g'),
  url: new RegExp(String.raw`(?<=[?&]([\w-]+)=)${CREDENTIAL}(?=&|$)`, 'g'),
  body: new RegExp(String.raw`(?<=(?:^|[&"])([\w-]{1,99})(?:=|": ?"))${CREDENTIAL}(?=[&"]|$)`, 'g'),
  credentials: new RegExp(String.raw`(?<=(^|:))${CREDENTIAL}(?=:|$)`, 'g'),
};

function replacePlaceholders(text: string, pattern: string, line: number, variables: GuideVariables): string {
  // A marker is matched first, so that its name is not taken for a placeholder.
  return text.replace(
    new RegExp(`\\uFDD1[^\\uFDD2]*\\uFDD2|${pattern}`, 'g'),
    (placeholder, ...groups: unknown[]) => {
      if (hasVariableMarker(placeholder)) return placeholder;
      const name = String(groups.find((group) => group !== undefined));
      const isMarkup =
        pattern === IN_BODY &&
        (HTML_TAG.test(placeholder) || text.includes(`</${name}>`) || text.includes(`<\\/${name}>`));
      return isMarkup ? placeholder : variables.resolvePlaceholder(name, line, placeholder);
    },
  );
}

function replaceCredentialNames(
  text: string,
  position: keyof typeof CREDENTIAL_PATTERNS,
  line: number,
  variables: GuideVariables,
): string {
  return text.replace(CREDENTIAL_PATTERNS[position], (name, field: string) => {
    const isCredential =
      position === 'credentials' || (position === 'body' ? isSecretField(field) : isSecretName(field));
    const isName =
      isSecretName(name) || (position === 'credentials' && /^(USER(_?NAME)?|CLIENT_ID)$/.test(name));
    return isCredential && isName && !/\d{3}/.test(name)
      ? variables.resolvePlaceholder(name, line, name)
      : name;
  });
}

function isIncompleteJson(text: string): boolean {
  if (!/^\s*[{[]/.test(text) || hasVariableMarker(text) || tryParseJson(text) !== undefined) return false;
  const node = parseLooseJson(createSourceText(text));
  return !(node instanceof LooseJsonError) && hasPlaceholders(node);
}

/** The names of the placeholders and variables in a piece of a URL. */
export const listPlaceholderNames = (text: string): string[] =>
  Array.from(
    text.matchAll(new RegExp([VARIABLE_MARKER.source, IN_HTTP_BLOCK, IN_HEADER].join('|'), 'g')),
    ([, ...groups]) => groups.find(Boolean) ?? '',
  );

/** Replaces `{{name}}`, `${name}` and `$NAME` in text that no shell has expanded. */
export const substituteVariables = (text: string, line: number, variables: GuideVariables): string =>
  replacePlaceholders(text, IN_HTTP_BLOCK, line, variables);

/** Replaces what a reader would replace in `text`, such as `<id>` or `YOUR_TOKEN`, with the variable of that name. */
export function substitutePlaceholders(
  text: string,
  position: TextPosition,
  line: number,
  variables: GuideVariables,
): string {
  if (position === 'input') return text;
  const hasEllipsis =
    position === 'url' ? /(^|[/?&=])\.{3}|…/.test(text) : position !== 'body' && ELLIPSIS.test(text);
  if (hasEllipsis)
    throw new UnsupportedError(line, `a ${position === 'url' ? 'URL' : 'header'} with "..." in it`);
  const pattern = { url: IN_URL, header: IN_HEADER, credentials: IN_HEADER, body: IN_BODY }[position];
  const result = replacePlaceholders(
    replaceCredentialNames(text, position, line, variables),
    pattern,
    line,
    variables,
  );
  if (position === 'body' && isIncompleteJson(result))
    throw new UnsupportedError(line, 'a body with omitted parts');
  return result;
}
