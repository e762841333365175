import uniqBy from 'lodash/uniqBy';
import { flattenSchema, getAllowedValues, type SchemasByName } from '../../json-schema/flatten';
import { getVariantName } from '../../json-schema/variant-name';
import { getPropertySchemas, isOmittedInDirection, type Direction } from '../../json-schema/properties';
import { toJsonObject, toStringArray, isJsonObject } from '../../json-schema/json-value';
import type { Api, Schema } from '../model/types';
import type { Variant } from '../../json-schema/variants';
import {
  listConstraints,
  createExampleConstraint,
  isFalseSchema,
  listEnumValues,
  formatDisplayValue,
  type EnumValue,
} from './constraints';
import { getApiIndex } from './api-index';
import { toExternalDocsLink } from './page';
import { listSchemaRules } from './rules';
import { summarizeSchema, type SchemaSummary } from './schema-summary';
import type { Constraint, Field, Flag, Sentence } from './types';

/** The source of one row. */
export interface Member {
  name?: string;
  schema: Schema;
  /** Set for a named field, and not for `{key}` or `[0]`. */
  required?: boolean;
  /** For a variant, whose `schema` is merged with its base and so has lost its name. */
  branch?: Schema;
  /** A parameter's description, which precedes its schema's. */
  description?: string;
  /** `null` if the examples are named, and so are listed separately. */
  examples?: unknown[] | null;
  deprecated?: boolean;
  /** For a rule. */
  says?: Sentence;
}

/** The content of a row, independent of its position. */
interface MemberSummary extends Pick<Field, 'link' | 'flags' | 'facts' | 'itemFacts' | 'title' | 'docs'> {
  summary: SchemaSummary;
  /** The schema's name. */
  name?: string;
  description: string;
  /** The `enum` values. If any has a description, they are not in `facts`. */
  values: EnumValue[];
}

// A shared schema appears in hundreds of pages, and is read once. Callers must not mutate the results.
const summaryCache = new WeakMap<Member, MemberSummary>();
const memberCache = new WeakMap<object, Map<Direction | undefined, Member[]>>();

const normalizeText = (text = ''): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

function summarizeMember(api: Api, member: Member): MemberSummary {
  const summary = summarizeSchema(member.schema, api.schemasByName);
  const { name } = member.branch
    ? summarizeSchema(member.branch, api.schemasByName, { isNested: true })
    : summary;
  const href = getApiIndex(api).schemas.get(name)?.pagePath;
  const { layers } = summary;
  const flags: Partial<Record<Flag, unknown>> = {
    required: member.required,
    deprecated: member.deprecated || layers.some((flat) => flat.deprecated),
    'read-only': layers.some((flat) => flat.readOnly),
    'write-only': layers.some((flat) => flat.writeOnly),
  };
  const activeFlags = (Object.keys(flags) as Flag[]).filter((flag) => flags[flag]);
  const values = listEnumValues(layers.findLast(getAllowedValues) ?? {});
  const getExampleConstraint = (flat: Schema): Constraint[] =>
    member.examples === null ? [] : createExampleConstraint(flat, member.examples);
  const exampleLayer = layers.find((flat) => getExampleConstraint(flat).length);
  const [constraints = [], ...itemConstraints] = summary.levels.map((level) => {
    const constraints = level.flatMap((flat) => listConstraints(flat, api.schemasByName));
    const withoutEnum = values.some(({ description }) => description)
      ? constraints.filter(([label]) => !['Allowed values', 'Always'].includes(label))
      : constraints;
    return uniqBy(
      [
        ...withoutEnum,
        ...(exampleLayer && level.includes(exampleLayer) ? getExampleConstraint(exampleLayer) : []),
      ],
      String,
    );
  });
  const redundantTitles = [member.name, name, ...layers.map((flat) => flat.description)].map(normalizeText);
  const texts = [...new Set([member.description, ...layers.map((flat) => flat.description)])].filter(Boolean);
  return {
    summary,
    name,
    link: href ? { label: name!, href } : undefined,
    flags: activeFlags.length ? activeFlags : undefined,
    facts: constraints.length ? constraints : undefined,
    itemFacts: itemConstraints.some((level) => level.length) ? itemConstraints : undefined,
    values,
    title: layers
      .map((flat) => flat.title)
      .find((title) => title && !redundantTitles.includes(normalizeText(title))),
    docs: toExternalDocsLink(layers.find((flat) => flat.externalDocs)?.externalDocs),
    // A named schema's description is on its page, so it is repeated only where the field has none.
    description: (href ? texts.slice(0, 1) : texts).join('\n\n'),
  };
}

export function getMemberSummary(api: Api, member: Member): MemberSummary {
  if (!summaryCache.has(member)) summaryCache.set(member, summarizeMember(api, member));
  return summaryCache.get(member)!;
}

function toVariantMember(api: Api, variant: Variant, index: number): Member {
  const { schemasByName: schemas } = api;
  const { branch, schema } = variant;
  const { type } = summarizeSchema(branch, schemas, { isNested: true });
  const fallbackName = /^(object|any)$/.test(type) ? `#${index + 1}` : type;
  return { name: getVariantName(variant, schemas, formatDisplayValue) ?? fallbackName, schema, branch };
}

/** With more names than this, a map has one row for them all. */
const MAX_NAMED_KEYS = 12;

function listFieldMembers(flat: Schema, schemas: SchemasByName): Member[] {
  const { properties = {}, patternProperties = {}, prefixItems = [], required = [] } = flat;
  const otherFields = flat.additionalProperties ?? flat.unevaluatedProperties;
  const allowed = getAllowedValues(flattenSchema(toJsonObject(flat.propertyNames), schemas));
  const keys = allowed && allowed.length <= MAX_NAMED_KEYS ? toStringArray(allowed) : undefined;
  const toMember = (name: string): Member => {
    const propertySchemas = Object.hasOwn(properties, name)
      ? [properties[name]!]
      : getPropertySchemas(flat, name) || [];
    return {
      name,
      schema: propertySchemas.length === 1 ? propertySchemas[0]! : { allOf: propertySchemas },
      required: required.includes(name),
    };
  };
  const others: [string, unknown][] = [
    ...Object.entries(patternProperties).map(([pattern, schema]): [string, unknown] => [
      `/${pattern}/`,
      schema,
    ]),
    ...prefixItems.map((schema, index): [string, unknown] => [`[${index}]`, schema]),
    ['{key}', !keys && otherFields],
    ['[…]', flat.items ? !isFalseSchema(flat.items) && flat.items : flat.unevaluatedItems],
  ];
  return [
    ...[...new Set([...Object.keys(properties), ...required, ...(keys ?? [])])].map(toMember),
    ...others.flatMap(([name, schema]) => (isJsonObject(schema) ? [{ name, schema }] : [])),
  ];
}

function createMembers(api: Api, { union, layers }: SchemaSummary, direction?: Direction): Member[] {
  if (union) return union.variants.map((variant, index) => toVariantMember(api, variant, index));
  const { schemasByName: schemas } = api;
  const flat = layers.at(-1)!;
  const isIncluded = ({ schema }: Member): boolean =>
    !isOmittedInDirection(flattenSchema(schema, schemas), direction);
  return [...listFieldMembers(flat, schemas).filter(isIncluded), ...listSchemaRules(flat, schemas)];
}

/** The child rows of a schema: its variants, or else its fields and rules. The rules of the enclosing arrays follow. */
export function getMembers(api: Api, summary: SchemaSummary, direction?: Direction): Member[] {
  const source = summary.union ?? summary.layers.at(-1)!;
  const lists = memberCache.get(source) ?? new Map<Direction | undefined, Member[]>();
  memberCache.set(source, lists);
  if (!lists.has(direction)) lists.set(direction, createMembers(api, summary, direction));
  const arrayRules = summary.levels
    .slice(0, -1)
    .flatMap((level) => listSchemaRules(level.at(-1)!, api.schemasByName));
  return arrayRules.length ? [...lists.get(direction)!, ...arrayRules] : lists.get(direction)!;
}
