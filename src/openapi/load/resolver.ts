import memoize from 'lodash/memoize.js';
import { formatSuggestion } from '../../support/suggest';
import { toJsonObject } from '../../json-schema/json-value';
import { safeDecodeUriComponent } from '../../support/shared/url';
import { parseJsonPointer, toJsonPointer } from '../../json-schema/json-pointer';
import type { Documents, SpecDocument, UnreadableFile } from './documents';
import { findAnchor, getBaseUrl, indexIdentifiers, findResource } from './identifiers';
import {
  getChildNode,
  getNodePath,
  listAncestors,
  getReference,
  getRootNode,
  type SpecNode,
} from './spec-node';

const MAX_HOPS = 100;
const INVALID_REFERENCE_MESSAGE = 'It is neither a path nor a URL. Correct it.';

export const CIRCULAR_REFERENCE_MESSAGE =
  'The references form a cycle and never reach a value. Replace one with a definition.';

/** A node, a file that cannot be read, or a message. */
export type Target = SpecNode | UnreadableFile | string;

export const isNode = (target?: Target): target is SpecNode =>
  typeof target === 'object' && 'lines' in target;

/** What `reference`, located at `from`, points at. */
export type Resolver = (from: SpecNode, reference: string) => Target;

type NodeProxy = Record<string, unknown>;

const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;

const getContent = ({ data }: { data: NodeProxy }): unknown => data.content;

/** Whether a text may name another file. */
const isExternalReference = ({ value, key, parent }: SpecNode): boolean =>
  typeof value === 'string' &&
  /^[^#]/.test(value) &&
  (key === '$ref' || key === '$dynamicRef' || (parent?.key === 'mapping' && /[/.]/.test(value)));

/** Whether a key of a security requirement may be a URI, as OpenAPI 3.2 allows. */
export const isSchemeUri = (key: string): boolean => /[#/]|\.(ya?ml|json)$/.test(key);

const isSchemeReference = ({ key = '', parent }: SpecNode): boolean =>
  parent?.parent?.key === 'security' &&
  Array.isArray(parent.parent.value) &&
  isSchemeUri(key) &&
  !key.startsWith('#');

/** The location of `url` beside the document, if it is in the directory of the document's `$self`. */
function listSiblingUrls(url: string, document: SpecDocument): string[] {
  if (!toJsonObject(document.value).$self) return [];
  const directory = URL.parse('.', getBaseUrl(getRootNode(document)))?.href;
  return directory && url.startsWith(directory)
    ? [new URL(`./${url.slice(directory.length)}`, document.url).href]
    : [];
}

/** The URLs that a reference may mean: relative to the enclosing `$id` or `$self`, or else to its file, as many specs assume. */
function listCandidateUrls(from: SpecNode, reference: string): string[] {
  const urls = [getBaseUrl(from), from.document.url.href].flatMap(
    (base) => URL.parse(reference, base)?.href ?? [],
  );
  return [...new Set(urls.flatMap((url) => [url, ...listSiblingUrls(url, from.document)]))];
}

const stripHash = (targetUrl: string): string => targetUrl.replace(/#.*/s, '');

/** swagger-parser throws at a remote file's `$ref` to a `file:` URL, which `allowRefs` can allow. `Documents` decides. */
const toParserUrl = (url: string): string => url.replace(/^file:/, 'local:');
const fromParserUrl = (url: string): string => url.replace(/^local:/, 'file:');

/**
 * swagger-parser finds and loads the files of a spec, and evaluates each pointer, through any references on its way.
 * It returns bare values, so it is given a proxy for each, which leads back to the file and the line. It knows
 * neither `$id` nor anchors, and its `bundle` would lose the names of schemas in other files, so those are ours.
 */
export async function createResolver(root: SpecDocument, documents: Documents): Promise<Resolver> {
  const nodes = new Map<unknown, SpecNode>();
  const files = new Map<string, SpecDocument | UnreadableFile>();

  function createProxy(node: SpecNode): NodeProxy {
    const proxy = Object.create(null) as NodeProxy;
    nodes.set(proxy, node);
    if (isExternalReference(node) || isSchemeReference(node)) {
      const urls = listCandidateUrls(node, isSchemeReference(node) ? node.key! : (node.value as string));
      if (!indexIdentifiers(node.document).has(stripHash(urls[0] ?? '')))
        proxy.leadsTo = urls.map((url) => ({ $ref: toParserUrl(url) }));
    }
    if (!isContainer(node.value)) return proxy;
    // Half of a surrogate pair cannot be in a pointer, and would stop the parser.
    for (const key of Object.keys(node.value))
      if (!/\p{Cs}/u.test(key)) proxy[key] = createProxy(getChildNode(node, key));
    // Beside parts of its own, which a pointer may mean, it is followed only if they lack the key.
    const reference = getReference(node);
    if (reference && !findResource(node) && !Object.values(node.value).some(isContainer))
      proxy.$ref = listCandidateUrls(node, reference).map(toParserUrl)[0];
    return proxy;
  }

  async function read(request: { url: string }): Promise<NodeProxy> {
    const url = fromParserUrl(request.url);
    const file = await documents.get(new URL(url));
    files.set(url, file);
    if ('error' in file) return { content: null };
    return {
      content: file.url.href === url ? createProxy(getRootNode(file)) : { $ref: toParserUrl(file.url.href) },
    };
  }

  const { default: SwaggerParser } = await import('swagger-parser');
  // It rejects a root with "openapi: 3.2.0" or an unquoted version, so it is given one that only points at ours.
  const entry = {
    openapi: '3.1.0',
    info: { title: '', version: '' },
    paths: {},
    $ref: toParserUrl(root.url.href),
  };
  const site = { order: 1, canRead: true, read, canParse: true, allowEmpty: true, parse: getContent };
  // Its types allow a resolver to give only text, but ours has parsed the file already, keeping its lines.
  const references = await SwaggerParser.resolve('refbook:/entry', entry, {
    resolve: { file: false, http: false, site },
    parse: { json: false, yaml: false, text: false, binary: false, site },
  } as never);

  const getProxy = memoize((targetUrl: string): NodeProxy | undefined => {
    try {
      return references.get(toParserUrl(targetUrl)) as NodeProxy;
    } catch {
      return undefined; // It cannot say where or why, which `findNode` finds out.
    }
  });

  /** The last key is looked up here, since a target that is itself a reference keeps its name. */
  function findNode(document: SpecDocument, keys: string[], hops: number): Target {
    const above = keys.slice(0, -1);
    const key = keys.at(-1);
    if (key === undefined) return getRootNode(document);
    const found = nodes.get(getProxy(`${document.url.href}#${toJsonPointer(above)}`)?.[key]);
    const parent = found ?? findNode(document, above, hops);
    if (found || !isNode(parent)) return parent;
    const reference = getReference(parent);
    // A file may refer to a part of itself, which stands beside the reference.
    if (reference !== undefined && getChildNode(parent, key).value !== undefined)
      return getChildNode(parent, key);
    const moved = reference === undefined ? parent : resolveTarget(parent, reference, hops + 1);
    if (!isNode(moved)) return moved;
    if (
      reference !== undefined ||
      toJsonPointer(getNodePath(moved)) !== toJsonPointer(above) ||
      moved.document !== document
    )
      return hops > MAX_HOPS
        ? CIRCULAR_REFERENCE_MESSAGE
        : findNode(moved.document, [...getNodePath(moved), key], hops + 1);
    const hint =
      formatSuggestion(key, Object.keys(toJsonObject(parent.value))) ||
      ' Define it, or correct the reference.';
    return `There is no "${key}" in ${[document.file, above.join('/')].filter(Boolean).join('#/')}.${hint}`;
  }

  function findResourceByUrl(from: SpecNode, targetUrl: string): Target | undefined {
    const file = files.get(targetUrl);
    const all = [from.document, ...(file && 'url' in file ? [] : files.values())];
    const named = all.flatMap(
      (document) => ('url' in document && indexIdentifiers(document).get(targetUrl)) || [],
    );
    return named[0] ?? (file && 'url' in file ? getRootNode(file) : file);
  }

  function resolveTarget(from: SpecNode, reference: string, hops = 0): Target {
    if (hops > MAX_HOPS) return CIRCULAR_REFERENCE_MESSAGE;
    const [path, fragment = ''] = reference.split(/#(.*)/s);
    const starts = path
      ? listCandidateUrls(from, path).map((targetUrl) => findResourceByUrl(from, targetUrl))
      : [findResource(from), getRootNode(from.document)];
    const targets = starts.map((start) => {
      if (!isNode(start)) return start;
      if (/^[^/]/.test(fragment))
        return findAnchor(start, safeDecodeUriComponent(fragment), path ? start : from);
      return findNode(
        start.document,
        [...getNodePath(start), ...parseJsonPointer(fragment.replace(/^\/$/, ''))],
        hops,
      );
    });
    const target = targets.find(isNode) ?? targets.findLast(Boolean) ?? INVALID_REFERENCE_MESSAGE;
    if (isNode(target) || path || !fragment.startsWith('/$defs/')) return target;
    // In a schema with definitions of its own, `#` means that schema.
    const scope = listAncestors(from).find(({ value }) => toJsonObject(value).$defs);
    return scope
      ? findNode(scope.document, [...getNodePath(scope), ...parseJsonPointer(fragment)], hops)
      : target;
  }

  return resolveTarget;
}
