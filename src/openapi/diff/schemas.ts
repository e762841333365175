import { getOwnProperty } from '../../support/shared/own-property';
import { listReferencedNames } from '../model/schemas';
import { FALSE_SCHEMA } from '../../json-schema/examples/context';
import { getPropertySchemas } from '../../json-schema/properties';
import { flattenSchema, isJsonEqual, type SchemasByName } from '../../json-schema/flatten';
import { listMergedParts } from '../../json-schema/merged-parts';
import { getSchemaName } from '../../json-schema/variants';
import type { Api, Schema } from '../model/types';
import { describeSchemaType } from '../views/field-lists';
import { compareConstraints, compareKeyword, allowsType, haveCommonType, compareTypes } from './constraints';
import {
  createAddition,
  createModification,
  formatCode,
  compareDeprecated,
  createRemoval,
  compareRequired,
} from './differences';
import { splitByType, toValueSet, compareValueSets, type Alternative, type ValueSet } from './alternatives';
import { pairSubschemas, compareRules } from './subschemas';
import { isSubsumed, pairAlternatives } from './pair-alternatives';
import { compareOverlap } from './overlap';
import { createOwnerFinder, type Declarations, type PartSelector } from './schema-owner';
import { listAffectedSchemas } from './affected-schemas';
import type { Difference, DataFlow, ConstraintChange, Trace } from './types';

/** How an operation uses a schema. */
export interface SchemaUsage {
  /** Such as `the request body`. */
  subject: string;
  flow: DataFlow;
  omittedFlag?: 'readOnly' | 'writeOnly';
  /** Whether a client that omits the value depends on its default. */
  needsDefault?: boolean;
}

interface SchemaPair {
  before: Schema;
  after: Schema;
  path: string;
  /** The enclosing schemas, for a part that neither spec declares. */
  ancestors: Trace[];
  /** The pair of the value that contains this one or, for a variant, of its union. */
  parent?: SchemaPair;
  /** For a variant, the items of `oneOf` or `anyOf`. Its `before` and `after` also have copies of the union's keywords. */
  branches?: [before: Schema, after: Schema];
}

export type SchemaComparer = (before: Schema, after: Schema, usage: SchemaUsage) => Difference[];

/** A condition may refer to the schema that has it. */
const MAX_NESTED_RULES = 3;

/** The keywords that decide which values and variants a schema allows. */
const VALUE_SET_KEYWORDS = ['enum', 'const', 'type', 'x-extensible-enum', 'discriminator'];

const selectValueSet: PartSelector = (schema) => {
  const variantCount = (schema.oneOf ?? schema.anyOf)?.length;
  const values = [...VALUE_SET_KEYWORDS.map((keyword) => schema[keyword]), variantCount];
  return values.some((value) => value !== undefined) ? JSON.stringify(values) : undefined;
};

const selectVariants: PartSelector = ({ oneOf, anyOf, discriminator }) => oneOf ?? anyOf ?? discriminator;

const formatField = (path: string): string => `field ${formatCode(path.replace(/^\./, ''))}`;

/** `subject` is what `path` starts from, such as `the request body`. */
const describeValue = (path: string, subject: string): string =>
  path ? `the ${formatField(path)} of ${subject}` : subject;

export function createSchemaComparer(oldApi: Api, newApi: Api): SchemaComparer {
  const affected = listAffectedSchemas(oldApi, newApi);
  const oldSchemas = oldApi.schemasByName;
  const newSchemas = newApi.schemasByName;
  const isUnchanged = (before: Schema, after: Schema): boolean =>
    isJsonEqual(before, after) && ![...listReferencedNames(after)].some((name) => affected.has(name));

  const findOwner = createOwnerFinder(oldSchemas, newSchemas);

  function getDeclarations({ before, after, path, parent, branches }: SchemaPair): Declarations {
    const listParts = (schemas: SchemasByName, schema: Schema, union?: Schema): Schema[] => [
      ...new Set([
        ...(union ? listMergedParts(union, schemas) : []),
        ...listMergedParts(schema, schemas, { includesVariants: true }),
      ]),
    ];
    return {
      before: listParts(oldSchemas, branches?.[0] ?? before, branches && parent?.before),
      after: listParts(newSchemas, branches?.[1] ?? after, branches && parent?.after),
      path,
      parent: parent && getDeclarations(parent),
    };
  }

  /** The keyword's location in the new spec, else that of the schema that lost it. */
  function listTraces({ before, after, ancestors }: SchemaPair, key: string): Trace[] {
    const previous = listMergedParts(before, oldSchemas);
    const current = listMergedParts(after, newSchemas);
    const traceKeyword = (parts: Schema[]): Trace[] =>
      parts.filter((part) => key in part).map((part) => ({ part, key }));
    const inlineParts = current.filter((part) => !part.$ref).map((part) => ({ part }));
    return [...traceKeyword(current), ...inlineParts, ...ancestors, ...traceKeyword(previous)];
  }

  function compare(oldRoot: Schema, newRoot: Schema, usage: SchemaUsage, depth: number): Difference[] {
    const { subject, flow, omittedFlag } = usage;
    const found: Difference[] = [];
    const seen = new Set<string>();
    const partIds = new Map<unknown, number>();
    const queue: SchemaPair[] = [{ before: oldRoot, after: newRoot, path: '', ancestors: [] }];
    const isSame = (previous: Schema, current: Schema): boolean =>
      depth < MAX_NESTED_RULES
        ? compare(previous, current, { subject, flow: 'sent' }, depth + 1).length === 0
        : isJsonEqual(previous, current);

    /** `create` describes the change at a path of a subject: once for the operation, and once for its named schema. */
    function addDifference(
      pair: SchemaPair,
      traces: Trace[],
      select: PartSelector,
      create: (path: string, subject: string) => Difference | undefined,
    ): void {
      const difference = create(pair.path, subject);
      if (!difference) return;
      const owner = findOwner(getDeclarations(pair), select);
      const schemaMessage = owner && create(owner.path, `the schema ${formatCode(owner.name)}`)?.message;
      found.push({ ...difference, schemaMessage, traces });
    }

    function report(pair: SchemaPair, changes: ConstraintChange[], select?: PartSelector): void {
      for (const { keyword, description, narrows, widens } of changes)
        addDifference(
          pair,
          listTraces(pair, keyword),
          select ?? ((schema) => schema[keyword]),
          (path, root) =>
            createModification(describeValue(path, root), description, flow === 'sent' ? narrows : widens),
        );
    }

    /** One field may be reached by many paths. */
    function isFirstVisit(...parts: unknown[]): boolean {
      const key = parts.map((part) => partIds.get(part) ?? partIds.set(part, partIds.size).size - 1).join();
      return seen.size < seen.add(key).size;
    }

    /** A name in `required` is a field, even if `properties` lacks it. */
    function getField(flat: Schema, name: string, api: Api): { schema?: Schema; isRequired: boolean } {
      const schema = getOwnProperty(flat.properties, name);
      if (schema && omittedFlag && flattenSchema(schema, api.schemasByName)[omittedFlag])
        return { isRequired: false };
      return { schema, isRequired: flat.required?.includes(name) ?? false };
    }

    function compareField(pair: SchemaPair, before: Schema, after: Schema, name: string): void {
      const previous = getField(before, name, oldApi);
      const current = getField(after, name, newApi);
      if (!isFirstVisit(name, previous.schema, current.schema, previous.isRequired, current.isRequired))
        return;
      const path = `${pair.path}.${name}`;
      const ancestors = listTraces(pair, 'properties');
      const traces = [{ part: current.schema ?? previous.schema ?? after }, ...ancestors];
      // The schemas that applied to the field before it was declared.
      const fallbackSchemas = getOwnProperty(before.properties, name)
        ? []
        : getPropertySchemas(before, name) || [];
      const selectField: PartSelector = ({ properties }) => {
        const field = getOwnProperty(properties, name);
        return field && Boolean(omittedFlag && field[omittedFlag]);
      };
      if (previous.schema && !current.schema)
        addDifference(pair, traces, selectField, (parentPath, root) =>
          createRemoval(`the ${formatField(`${parentPath}.${name}`)} from ${root}`),
        );
      else if (current.schema && !previous.schema && !previous.isRequired)
        addDifference(pair, traces, selectField, (parentPath, root) =>
          createAddition(
            `the ${current.isRequired ? 'required ' : ''}${formatField(`${parentPath}.${name}`)} to ${root}`,
            current.isRequired && flow === 'sent',
          ),
        );
      else
        addDifference(
          pair,
          listTraces(pair, 'required'),
          ({ required }) => required?.includes(name) || undefined,
          (parentPath, root) =>
            compareRequired(
              describeValue(`${parentPath}.${name}`, root),
              previous.isRequired,
              current.isRequired,
              flow,
            )[0],
        );
      if (current.schema && (previous.schema ?? (previous.isRequired || fallbackSchemas.length > 0)))
        queue.push({
          before: previous.schema ?? { allOf: fallbackSchemas },
          after: current.schema,
          path,
          ancestors,
          parent: pair,
        });
    }

    function compareAlternative(outer: SchemaPair, previous: Alternative, current: Alternative): void {
      const before = previous.flat;
      const after = current.flat;
      const pair: SchemaPair = {
        path: outer.path,
        parent: outer,
        branches: [previous.branch, current.branch],
        before: previous.schema,
        after: current.schema,
        ancestors: listTraces(outer, 'type'),
      };
      report(pair, compareConstraints(before, after));
      if (!haveCommonType(before, after)) return;
      report(pair, compareRules(before, after, flow, isSame));
      const names = [before, after].flatMap((flat) => [
        ...Object.keys(flat.properties ?? {}),
        ...(flat.required ?? []),
      ]);
      if (allowsType(before, 'object') && allowsType(after, 'object'))
        for (const name of new Set(names)) compareField(pair, before, after, name);
      const ancestors = listTraces(pair, 'type');
      for (const [previousSchema, currentSchema, step] of pairSubschemas(before, after))
        queue.push({
          before: previousSchema,
          after: currentSchema,
          path: pair.path + step,
          ancestors,
          parent: pair,
        });
    }

    function compareAlternatives(pair: SchemaPair, previous: ValueSet, current: ValueSet): void {
      const [before, after] =
        (previous.keyword ?? current.keyword)
          ? [splitByType(previous), splitByType(current)]
          : [previous.alternatives, current.alternatives];
      const describeVariant = ({ value, branch }: Alternative, api: Api): string =>
        `the variant ${formatCode(value ?? getSchemaName(branch) ?? branch.title ?? describeSchemaType(branch, api))}`;
      const traces = ({ branch }: Alternative): Trace[] => [
        { part: branch },
        ...listTraces(pair, current.keyword ?? 'type'),
      ];
      for (const [previousVariant, currentVariant] of pairAlternatives(before, after, [
        oldSchemas,
        newSchemas,
      ])) {
        if (previousVariant && currentVariant) {
          if (!isUnchanged(previousVariant.flat, currentVariant.flat))
            compareAlternative(pair, previousVariant, currentVariant);
        } else if (previousVariant && !isSubsumed(previousVariant, after))
          addDifference(pair, traces(previousVariant), selectVariants, (path, root) =>
            createRemoval(
              `${describeVariant(previousVariant, oldApi)} from ${describeValue(path, root)}`,
              flow === 'sent',
            ),
          );
        else if (currentVariant && !isSubsumed(currentVariant, before))
          addDifference(pair, traces(currentVariant), selectVariants, (path, root) =>
            createAddition(
              `${describeVariant(currentVariant, newApi)} to ${describeValue(path, root)}`,
              flow === 'received',
            ),
          );
      }
    }

    function compareValue(pair: SchemaPair, before: Schema, after: Schema): void {
      const [wasFalse, isFalse] = [before, after].map((flat) => isJsonEqual(flat.not, FALSE_SCHEMA.not));
      if (wasFalse || isFalse) {
        const description = `is ${isFalse ? 'no longer' : 'now'} allowed`;
        return report(
          pair,
          wasFalse === isFalse ? [] : [{ keyword: 'not', description, narrows: isFalse, widens: wasFalse }],
        );
      }
      const previous = toValueSet(pair.before, oldSchemas);
      const current = toValueSet(pair.after, newSchemas);
      if (!previous.keyword && !current.keyword && !haveCommonType(before, after))
        return report(pair, compareTypes(before, after));
      report(pair, compareValueSets(previous, current), selectValueSet);
      report(pair, compareOverlap(previous, current), selectVariants);
      if (previous.alternatives.length > 0 && current.alternatives.length > 0)
        compareAlternatives(pair, previous, current);
      const isBreaking = Boolean(usage.needsDefault) && !pair.path && flow === 'sent';
      report(
        pair,
        compareKeyword('default', before.default, after.default).map((change) => ({
          ...change,
          narrows: isBreaking,
          widens: false,
        })),
      );
      addDifference(
        pair,
        listTraces(pair, 'deprecated'),
        ({ deprecated }) => deprecated,
        (path, root) => compareDeprecated(describeValue(path, root), before.deprecated, after.deprecated)[0],
      );
    }

    // Breadth first, and each pair of references once: recursion ends, and a change is reported at its shortest
    // path.
    for (const pair of queue) {
      if (isUnchanged(pair.before, pair.after)) continue;
      const before = flattenSchema(pair.before, oldSchemas);
      const after = flattenSchema(pair.after, newSchemas);
      const json = JSON.stringify([pair.before, pair.after]);
      const hasParts = [before, after].some(
        (flat) => allowsType(flat, 'object') || allowsType(flat, 'array') || flat.contentSchema,
      );
      if (!hasParts || !json.includes('"$ref"') || seen.size < seen.add(json).size)
        compareValue(pair, before, after);
    }
    return found;
  }

  return (before, after, usage) => compare(before, after, usage, 0);
}
