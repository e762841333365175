import type { ApiSettings } from '../../config/openapi';
import { mapProse } from './prose';
import { omitKeys, type Edit } from './rewrite';
import { compileNamePattern } from './wildcard';

/** Extensions that configure a gateway, and so name accounts, roles and private hosts. */
const GATEWAYS = [
  'amazon-apigateway',
  'aliyun-apigateway',
  'yc-apigateway',
  'apigee',
  'apisix',
  'google',
  'gravitee',
  'ibm-configuration',
  'kong',
  'krakend',
  'kusk',
  'tyk',
  'wso2',
  'zuplo',
].map((name) => `x-${name}*`);

const GATEWAY_PATTERNS = GATEWAYS.map((name) => compileNamePattern(name, 'i'));

export const isGatewayExtension = (key: string): boolean =>
  GATEWAY_PATTERNS.some((pattern) => pattern.test(key));

const CODE = /(?<!`)(`+|~{3,})(?!`)[^]*?\1/;
const HTML_COMMENT = /<!--[^]*?(?:-->|$(?<!-->))/;
/** Markdown's idiom for a comment: a link definition that nothing uses, such as `[//]: # (note)`. */
const DEFINITION_COMMENT = /(?<=^|\n) {0,3}\[(?:\/\/|comment)\]: *(?:#|<>) [^\n]*/;
const CODE_OR_COMMENT = new RegExp(
  [CODE, HTML_COMMENT, DEFINITION_COMMENT].map(({ source }) => source).join('|'),
  'g',
);

/** An HTML comment that starts a line and is never closed hides the rest of the text on the page, and so here. */
function stripComments(text: string): string {
  if (!/<!--|\]: *(#|<>) /.test(text)) return text;
  const kept = text.replace(CODE_OR_COMMENT, (match: string, fence: string | undefined, offset: number) => {
    const linePrefix = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
    return fence || (!match.endsWith('-->') && /\S/.test(linePrefix)) ? match : '';
  });
  return kept === text ? text : kept.trim();
}

/** Removes `$comment`, and the comments in prose. */
export const removeComments: Edit = (fields) => {
  const result = mapProse(fields, stripComments);
  return '$comment' in result ? omitKeys(result, (key) => key === '$comment') : result;
};

/** What the `download` setting leaves of each mapping. */
export function createDownloadEdit({ extensions, comments }: ApiSettings['download']): Edit {
  const compilePatterns = (names: string[]): RegExp[] => names.map((name) => compileNamePattern(name, 'i'));
  const kept = compilePatterns(extensions.keep);
  const dropped = [...GATEWAY_PATTERNS, ...compilePatterns(extensions.drop)];
  const isDropped = (key: string): boolean =>
    /^x-/i.test(key) &&
    dropped.some((pattern) => pattern.test(key)) &&
    !kept.some((pattern) => pattern.test(key));
  return (fields, kind, keyPath) =>
    omitKeys(
      comments ? fields : removeComments(fields, kind, keyPath)!,
      (key) => kind !== 'extension' && isDropped(key),
    );
}
