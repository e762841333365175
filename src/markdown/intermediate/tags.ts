import { expandProduct } from '../../config/product';
import { isMarkdownFile, isMediaFile } from '../file-kinds';
import { isHtmlTag, VOID_TAGS } from '../html-tags';
import { MACROS } from '../macros/table';
import { toReactProps } from '../react-props';
import { isOnlyComment, parseExpression } from '../script/acorn';
import { BUILT_IN_NAMES, getBuiltInName } from '../script/built-ins';
import { formatUndefinedName } from '../script/expressions';
import { evaluateJsxIcon } from '../script/jsx-icon';
import { evaluateLiteral } from '../script/literal';
import type { Scope } from '../script/scope';
import type { TreeProps } from '../shared/tree';
import { getNodeLine, type Tag } from '../syntax/nodes';
import { reportMdxProblem, type FileContext } from '../file-context';
import { createElement, type IntermediateElement, type Marker, type Snippet } from '../intermediate-tree';

export type ConversionContext = FileContext & { scope: Scope };

const URL_PROP = /^(src|href|to|poster|data|image|sources|srcset)$/i;

/** Resolves a tag's name. The result has no `tag` if the name is undefined. */
function identifyTag(
  name: string,
  { scope, isLenient, components }: ConversionContext,
): Partial<IntermediateElement> {
  const [object = '', ...members] = name.split('.');
  const { request = '', imported, local = '' } = scope.findImport(name) ?? {};
  if (name === '') return { tag: '#group' };
  if (/^[a-z]/.test(name) && !members.length) return /^[a-z][\w-]*$/i.test(name) ? { tag: name } : {};
  if (isMarkdownFile(request) && imported === 'default') return { tag: '#partial', partial: { local } };
  if (isMediaFile(request)) return { tag: 'img', props: { src: request } };
  if (getBuiltInName(request)) return { tag: getBuiltInName(request) };
  if (scope.defines(object)) return { tag: [scope.rename(object), ...members].join('.'), isCustom: true };
  if (BUILT_IN_NAMES.includes(name) || MACROS.has(name) || components.includes(name)) return { tag: name };
  return isLenient && !/[a-z]/.test(name) && isHtmlTag(name.toLowerCase()) ? { tag: name.toLowerCase() } : {};
}

function readAttributes(
  tag: Tag,
  isBuiltIn: boolean,
  conversion: ConversionContext,
): { props: TreeProps; code: Snippet[] } {
  const { scope, product } = conversion;
  const props: TreeProps = {};
  const code: Snippet[] = [];
  const line = getNodeLine(tag);
  for (const attribute of tag.attributes) {
    const name = 'name' in attribute ? attribute.name : undefined;
    const { value } = attribute;
    const expectsUrl = isBuiltIn && URL_PROP.test(name ?? '');
    if (name && typeof value !== 'object') {
      // A file's name may hold `{product}` itself, so URLs are filled in when they are looked up.
      props[name] = expectsUrl ? value : expandProduct(value ?? '', product);
      continue;
    }
    if (name && !value) {
      props[name] = true;
      continue;
    }
    const source = typeof value === 'string' ? `{${value}\n}` : (value?.value ?? '');
    if (isOnlyComment(source)) continue;
    const node = parseExpression(source);
    const isIcon = isBuiltIn && name === 'icon' && !conversion.components.includes(tag.name);
    const jsxIcon = isIcon ? evaluateJsxIcon(node, scope.getConstants(true)) : undefined;
    const literal = jsxIcon ?? (name ? evaluateLiteral(node, scope.getConstants(expectsUrl)) : undefined);
    // Docusaurus passes the sidebar's items here, and they are what the list shows anyway.
    if (name === 'items' && scope.rename(tag.name) === 'DocCardList') continue;
    if (name === 'toc' && source.trim() === 'toc' && scope.rename(tag.name) === 'TOCInline') continue;
    const unknown = scope.findUndefinedName(node);
    if (unknown) reportMdxProblem(conversion, line, formatUndefinedName(unknown));
    if (name && (literal !== undefined || unknown)) props[name] = unknown ? `{${source}}` : literal;
    else if (!unknown)
      code.push(scope.createSnippet(node, source, line, name ? [`${name}={(`, ')}'] : ['{...', '}']));
  }
  return { props, code };
}

/** A tag as the start or the end of an element, or as a whole one. */
export function readTag(tag: Tag, conversion: ConversionContext): Marker {
  const known = identifyTag(tag.name, conversion);
  const isBuiltIn = !known.isCustom && !known.partial;
  const { props, code } = readAttributes(tag, isBuiltIn, conversion);
  const isHtml = isBuiltIn && /^[a-z]/.test(known.tag ?? '');
  const node = {
    ...createElement('', getNodeLine(tag)),
    ...known,
    props: { ...known.props, ...(isHtml ? toReactProps(props) : props) },
  };
  if (code.length) node.code = code;
  const isVoid = VOID_TAGS.has(node.tag) && !known.props;
  // `<input>` or `<link>` with no attributes is a placeholder in a sentence.
  const isLeftOpen =
    isVoid && conversion.isLenient && (tag.attributes.length > 0 || /^(br|hr|wbr)$/.test(node.tag));
  const isWhole = tag.selfClosing || isLeftOpen || (tag.close && node.tag === 'br' && conversion.isLenient);
  return {
    role: isWhole ? 'whole' : tag.close ? 'close' : 'open',
    name: tag.name,
    source: tag.source,
    element: node,
  };
}
