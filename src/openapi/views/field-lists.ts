import uniqBy from 'lodash/uniqBy';
import uniqWith from 'lodash/uniqWith';
import { flattenSchema, getAllowedValues, isJsonEqual, toSchemaRef } from '../../json-schema/flatten';
import type { Direction } from '../../json-schema/properties';
import { isNullSchema } from '../../json-schema/variants';
import type { Api, ApiOperation, ApiSchema, MediaType, Schema } from '../model/types';
import { listEffectiveParameters } from '../samples/parameter-examples';
import { getMembers, getMemberSummary, type Member } from './members';
import { getApiIndex } from './api-index';
import { toElementId } from './page';
import { summarizeSchema } from './schema-summary';

/** A row of a page, for a list that cannot nest: a table in a guide, a GraphQL query or the search index. */
export interface ListedField {
  /** Its `required` and its `schema` hold for every variant. */
  member: Member;
  /** The variants that have the field. Empty for a field of the schema itself. */
  variants: string[];
  /** The variants that require the field, if others do not. */
  requiringVariants: string[];
}

const MAX_UNION_DEPTH = 3;

/** The page's description of a type, with schema names instead of links, and no formats: `array of Tag`. */
export const describeSchemaType = (schema: Schema, api: Api): string =>
  summarizeSchema(schema, api.schemasByName, { named: getApiIndex(api).schemas }).type;

/** A schema that accepts the value of a field in any of its `definitions`. */
function mergeDefinitions(definitions: Schema[], api: Api): Schema {
  const flatten = (schema: Schema): Schema => flattenSchema(schema, api.schemasByName);
  const distinct = uniqWith(definitions, (a, b) => isJsonEqual(flatten(a), flatten(b)));
  if (distinct.length === 1) return distinct[0]!;
  const flats = distinct.map(flatten);
  const hasOneType = new Set(distinct.map((schema) => describeSchemaType(schema, api))).size === 1;
  const shared = Object.entries(flats[0]!).filter(
    ([keyword, value]) =>
      keyword === 'description' || flats.every((flat) => isJsonEqual(flat[keyword], value)),
  );
  if (!hasOneType || flats.some((flat) => flat.properties ?? flat.items))
    return { anyOf: distinct, description: flats[0]!.description };
  const values =
    flats.every(getAllowedValues) &&
    uniqWith(
      flats.flatMap((flat) => getAllowedValues(flat)!),
      isJsonEqual,
    );
  return { ...Object.fromEntries(shared), ...(values && { enum: values }) };
}

/** The fields of an object or of an array's items, then those that only some variants or subtypes have. */
export function listSchemaFields(api: Api, schema: Schema, direction?: Direction, depth = 0): ListedField[] {
  const summary = summarizeSchema(schema, api.schemasByName);
  const baseMembers = getMembers(api, { ...summary, union: undefined }, direction).filter(
    (member) => 'required' in member,
  );
  const variants = (summary.union && depth < MAX_UNION_DEPTH ? getMembers(api, summary) : []).filter(
    (variant) => !variant.says && !isNullSchema(flattenSchema(variant.schema, api.schemasByName)),
  );
  const occurrencesByName = Map.groupBy(
    variants.flatMap((variant) =>
      listSchemaFields(api, variant.schema, direction, depth + 1).map(({ member }) => ({
        member,
        variantName: variant.name!,
      })),
    ),
    ({ member }) => member.name,
  );
  const baseMembersByName = new Map(baseMembers.map((member) => [member.name, member]));
  return [...new Set([...baseMembersByName.keys(), ...occurrencesByName.keys()])].map((name) => {
    const base = baseMembersByName.get(name);
    const occurrences = occurrencesByName.get(name) ?? [];
    const requiringVariants = occurrences.flatMap(({ member, variantName }) =>
      member.required ? variantName : [],
    );
    const required =
      Boolean(base?.required) || (variants.length > 0 && requiringVariants.length === variants.length);
    const member = base ?? {
      name,
      schema: mergeDefinitions(
        occurrences.map((occurrence) => occurrence.member.schema),
        api,
      ),
    };
    return {
      member: member === base && base.required === required ? base : { ...member, required },
      variants: base ? [] : occurrences.map(({ variantName }) => variantName),
      requiringVariants: required ? [] : requiringVariants,
    };
  });
}

/** A parameter or a field, as GraphQL lists it. */
export function toGraphqlField(api: Api, member: Member): Record<string, unknown> {
  const { description, flags = [], values: describeValues } = getMemberSummary(api, member);
  return {
    name: member.name!,
    type: describeSchemaType(member.schema, api),
    description: description || undefined,
    required: flags.includes('required'),
    deprecated: flags.includes('deprecated'),
    values: describeValues,
  };
}

const joinUnique = (words: unknown[]): string => [...new Set(words)].join(', ');

/** The search data of a page's fields: lines of text, and the id of the first row with each name. */
export interface SearchFields {
  lines: string[];
  ids: string[];
}

type Row = { id: string; member: Member };

/** The children of the row with `id`, with the ids that `createSchemaTree` gives them. */
const listChildRows = (api: Api, { id, member }: Row, direction?: Direction): Row[] =>
  listSchemaFields(api, member.schema, direction).map((field) => ({
    id: [...field.variants.slice(0, 1), field.member.name].reduce<string>(
      (parentId, name) => toElementId(`${parentId}.${name}`),
      id,
    ),
    member: field.member,
  }));

const listRowIds = (rows: Row[]): string[] => uniqBy(rows, ({ member }) => member.name).map(({ id }) => id);

/** One line each for parameters, request fields and response fields. Deeper fields have other pages. */
export function getOperationSearchFields(operation: ApiOperation, api: Api): SearchFields {
  const { requestBody, responses, isWebhook } = operation;
  const listContentRows = (id: string, content: MediaType[], direction: Direction): Row[] => {
    // Each further schema has a separate tree, with a numbered id.
    const topRows = uniqBy(content, ({ schema }) => JSON.stringify(schema)).flatMap(
      ({ schema = {} }, index) =>
        listChildRows(api, { id: index ? `${id}-${index + 1}` : id, member: { schema } }, direction),
    );
    return [...topRows, ...topRows.flatMap((row) => listChildRows(api, row, direction))];
  };
  const groups = [
    listEffectiveParameters(api, operation).map((member): Row => ({
      id: toElementId(`${member.in}.${member.name}`),
      member: { name: member.name, schema: member.schema },
    })),
    listContentRows('body', requestBody?.content ?? [], isWebhook ? 'response' : 'request'),
    responses.flatMap(({ status, content }) =>
      status.startsWith('2')
        ? listContentRows(`response-${status}.body`, content, isWebhook ? 'request' : 'response')
        : [],
    ),
  ];
  const lines = groups.map((rows) => joinUnique(rows.map(({ member }) => member.name)));
  return { lines: lines.filter(Boolean), ids: listRowIds(groups.flat()) };
}

/** A line for each field, with its description, and one for the values of an enumeration. */
export function getSchemaSearchFields({ name }: ApiSchema, api: Api): SearchFields {
  const schema = { $ref: toSchemaRef(name) };
  const describeValues = (member: Member): string =>
    joinUnique(
      getMemberSummary(api, member).values.map(({ value, description }) =>
        `${value} ${description ?? ''}`.trim(),
      ),
    );
  const rows = listChildRows(api, { id: 'schema', member: { schema } });
  const lines = rows.map(({ member }) => {
    const description = `${getMemberSummary(api, member).description} ${describeValues(member)}`
      .replace(/[`\s]+/g, ' ')
      .trim();
    return description ? `${member.name}: ${description}` : member.name!;
  });
  return { lines: [describeValues({ schema }), ...lines].filter(Boolean), ids: listRowIds(rows) };
}
