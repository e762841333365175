import escape from 'lodash/escape';
import { getPropertySchemas } from '../../json-schema/properties';
import { isJsonObject } from '../../json-schema/json-value';
import { flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import { stringifyValue } from '../../http/serialize';
import { getUnion, getSchemaName } from '../../json-schema/variants';
import type { Schema } from '../model/types';
import { matchesSchema } from '../../json-schema/validate';

interface XmlHints {
  name?: string;
  prefix?: string;
  namespace?: string;
  nodeType?: string;
  attribute?: boolean;
  wrapped?: boolean;
}

/** What a value contributes to its parent element. */
type XmlNode = { attribute: string } | { text: string } | { lines: string[] };

const NIL = ' xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:nil="true"';

function createElement(tag: string, nodes: XmlNode[]): XmlNode {
  const attributes = new Set(nodes.flatMap((node) => ('attribute' in node ? node.attribute : [])));
  const open = `<${tag}${[...attributes].join('')}>`;
  const close = `</${tag}>`;
  const children = nodes.flatMap((node) => ('lines' in node ? node.lines : 'text' in node ? node.text : []));
  if (children.length === 0) return { lines: [`${open.slice(0, -1)}/>`] };
  // Indentation would become a part of the text.
  if (nodes.some((node) => 'text' in node)) return { lines: [open + children.join('') + close] };
  return { lines: [open, ...children.map((line) => `  ${line}`), close] };
}

function toXmlNodes(
  value: unknown,
  schema: Schema,
  name: string,
  schemas: SchemasByName,
  isRoot = false,
): XmlNode[] {
  const variant = getUnion(schema, schemas)?.variants.find((candidate) =>
    matchesSchema(value, candidate.schema, { schemas }),
  );
  const flat = flattenSchema(variant?.schema ?? schema, schemas);
  const hints: XmlHints = isJsonObject(flat.xml) ? flat.xml : {};
  const isBare = Array.isArray(value) && !hints.wrapped && !isRoot;
  const nodeType = hints.nodeType ?? (hints.attribute ? 'attribute' : isBare ? 'none' : 'element');
  const elementName = nodeType === 'none' ? name : (hints.name ?? name);
  const tag = `${hints.prefix ? `${hints.prefix}:` : ''}${elementName}`.replace(/[^\p{L}\d_:.-]/gu, '_');
  const namespace = hints.namespace
    ? [{ attribute: ` xmlns${hints.prefix ? `:${hints.prefix}` : ''}="${escape(hints.namespace)}"` }]
    : [];
  const text = stringifyValue(value);
  if (nodeType === 'attribute')
    return value === null
      ? []
      : [...(hints.prefix ? namespace : []), { attribute: ` ${tag}="${escape(text)}"` }];
  if (nodeType === 'cdata') return [{ text: `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>` }];
  if (nodeType === 'text') return [{ text: escape(text) }];

  let children: XmlNode[];
  if (Array.isArray(value)) {
    children = value.flatMap((item, index) => {
      const itemSchema = flat.prefixItems?.[index] ?? flat.items ?? {};
      return toXmlNodes(item, itemSchema, (isRoot && getSchemaName(itemSchema)) || elementName, schemas);
    });
  } else if (isJsonObject(value)) {
    children = Object.entries(value).flatMap(([key, field]) =>
      toXmlNodes(field, (getPropertySchemas(flat, key) || [])[0] ?? {}, key, schemas),
    );
  } else children = [value === null ? { attribute: NIL } : { text: escape(text) }];
  return nodeType === 'none' ? children : [createElement(tag, [...namespace, ...children])];
}

/** Serializes `value` as XML, following the schema's `xml` keywords. `rootName` is for a schema with no name. */
export const serializeXml = (
  value: unknown,
  schema: Schema,
  schemas: SchemasByName,
  rootName = 'root',
): string =>
  toXmlNodes(value, schema, getSchemaName(schema) ?? rootName, schemas, true)
    .flatMap((node) => ('lines' in node ? node.lines : 'text' in node ? node.text : []))
    .join('\n');
