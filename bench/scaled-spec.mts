import path from 'node:path';
import mapValues from 'lodash/mapValues.js';
import YAML from 'yaml';
import { copyIfExists, listFiles, readText, writeFiles } from './files.mts';

type References = Record<string, { $ref: string }>;

/** The fields of the example's root document that are scaled. */
interface RootDocument {
  paths: References;
  components: { schemas: References };
  tags: { name: string; 'x-displayName'?: string }[];
  'x-tagGroups': { name: string; tags: string[] }[];
}

const ENTRY = 'api.yaml';

const readYaml = (...segments: string[]): unknown => YAML.parse(readText(...segments));
const toYaml = (value: unknown) =>
  YAML.stringify(value, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });

/** Rewrites `api:` links and sample UUIDs for copy number `part`. */
export const renameForPart = (text: string, part: number): string =>
  text
    .replace(/(\]\(api:\w+)(?=[)#])/g, `$1Part${part}`)
    .replace(/\b[\da-f]{2}(?=[\da-f]{6}-[\da-f]{4}-)/g, part.toString(16).padStart(2, '0'));

const RENAMERS: Record<string, (text: string, part: number) => string> = {
  operationId: (id, part) => `${id}Part${part}`,
  summary: (text, part) => `${text} ${part}`,
  description: (text, part) => `${text.trimEnd()}\n\nThis belongs to part ${part}.`,
};

/** Copies a node of the spec for `part`. `isData` is set inside examples, whose keys are not OpenAPI keywords. */
function copyNode(value: unknown, part: number, key: string, isData = false): unknown {
  if (typeof value === 'string') {
    if (value.startsWith('#/components/schemas/')) return `${value}Part${part}`;
    const rename = !isData && Object.hasOwn(RENAMERS, key) ? RENAMERS[key] : undefined;
    return renameForPart(rename?.(value, part) ?? value, part);
  }
  if (Array.isArray(value)) return value.map((item) => copyNode(item, part, '', isData));
  if (!value || typeof value !== 'object') return value;
  const isDataKey = (name: string) =>
    isData || name === 'example' || (name === 'value' && key !== 'properties');
  const node = value as Record<string, unknown>;
  const copy = mapValues(node, (item, name) => copyNode(item, part, name, isDataKey(name)));
  if (!isData && node.operationId && Array.isArray(node.tags))
    copy.tags = node.tags.map((tag) => `${tag} ${part}`);
  return copy;
}

function addPart(root: RootDocument, original: RootDocument, part: number): void {
  const relocateRef = ({ $ref }: References[string]) => ({ $ref: $ref.replace('./', `./part-${part}/`) });
  for (const [route, item] of Object.entries(original.paths)) {
    root.paths[`/part-${part}${route}`] = relocateRef(item);
  }
  for (const [name, schema] of Object.entries(original.components.schemas)) {
    root.components.schemas[`${name}Part${part}`] = relocateRef(schema);
  }
  for (const tag of original.tags) {
    const label = `${tag['x-displayName'] ?? tag.name} ${part}`;
    root.tags.push({
      ...(copyNode(tag, part, '') as object),
      name: `${tag.name} ${part}`,
      'x-displayName': label,
    });
  }
  for (const { name, tags } of original['x-tagGroups']) {
    root['x-tagGroups'].push({ name: `${name} ${part}`, tags: tags.map((tag) => `${tag} ${part}`) });
  }
}

/** Writes the example spec with `size` times its operations, tags and schemas, in the same file layout. */
export function writeScaledSpec(source: string, target: string, size: number): void {
  copyIfExists(source, target);
  if (size === 1) return;

  const original = readYaml(source, ENTRY) as RootDocument;
  const root = structuredClone(original);
  const paths = Object.entries(original.paths);
  root.paths = Object.fromEntries(paths.slice(0, Math.ceil(paths.length * size)));

  const names = listFiles(source).filter((name) => name !== ENTRY);
  const documents = names.map((name) => ({ name, document: readYaml(source, name) }));
  for (let part = 2; part <= size; part++) {
    addPart(root, original, part);
    const copies = documents.map(({ name, document }) => [name, toYaml(copyNode(document, part, ''))]);
    writeFiles(path.join(target, `part-${part}`), Object.fromEntries(copies));
  }
  writeFiles(target, { [ENTRY]: toYaml(root) });
}
