import isEqual from 'lodash/isEqual.js';
import mapValues from 'lodash/mapValues.js';
import uniqBy from 'lodash/uniqBy.js';
import {
  isJsonObject,
  toJsonArray,
  toJsonObject,
  toOptionalString,
  type JsonObject,
} from '../../../json-schema/json-value';
import { computeDigest } from '../../../support/digest';
import { createWarning, type Location, type Problem } from '../../../support/problem';
import { getOwnProperty } from '../../../support/shared/own-property';
import { DECISION_KEY, getChildKind, type Kind } from '../../load/kinds';
import {
  formatOperationName,
  listDocumentOperations,
  listOperations,
  type RawOperation,
} from '../../load/operations';
import {
  getItemIdentity,
  getRequestKey,
  listEffectiveParameters,
  pairByIdentity,
  pairItems,
} from '../identity';
import { dereference, getComponents, resolveReference, SWAGGER_SECTIONS } from '../references';
import { omitKeys, recordCopy } from '../rewrite';
import type { DecidedSpec } from '../visibility/decide';
import { createDecisionLookup, getOwnDecision } from '../visibility/decision';
import { getOperationDecision, listTags } from '../visibility/operations';
import { createExampleTranslator } from './examples';
import { pairTags, translateTagGroups } from './tags';

/** Keys whose string value is prose. */
const PROSE_KEY = /^(title|summary|description|label|x-displayName|x-summary)$/;
/** Keys whose value is a map or an array of prose. */
const PROSE_MAP_KEY = /^(scopes|externalDocs|x-enum-?descriptions)$/i;

const translateText = (text: unknown, translation: unknown): unknown =>
  typeof text === 'string' && typeof translation === 'string' && translation.trim() ? translation : text;

function translateProseMap(key: string, original: JsonObject, translation: JsonObject): unknown {
  const value = original[key];
  const translated = translation[key];
  if (isJsonObject(value))
    return mapValues(value, (text, name) =>
      translateText(text, getOwnProperty(toJsonObject(translated), name)),
    );
  if (!Array.isArray(value)) return value;
  // The descriptions of an `enum` are in the order of its values.
  const translatedValues = toJsonArray(translation.enum);
  return value.map((text, index) =>
    translateText(text, toJsonArray(translated)[translatedValues.indexOf(toJsonArray(original.enum)[index])]),
  );
}

export interface TranslatedSpec {
  spec: DecidedSpec;
  /** The names of the operations that the translation has. */
  operationNames: Set<string>;
  problems: Problem[];
}

/**
 * Copies the prose of `translation` into `original`, before anything is pruned. Parts are matched by identity. The result
 * has the structure and the decisions of `original`, so it is pruned in the same way and no hidden part can return.
 */
export function translateSpec(original: DecidedSpec, translation: DecidedSpec): TranslatedSpec {
  const source = original.document;
  const target = translation.document;
  const getSourceDecision = createDecisionLookup(source);
  const translateExample = createExampleTranslator(source);
  const problems: Problem[] = [];
  const locate = (part: unknown): Location =>
    translation.locations.get(toJsonObject(part)) ?? { file: translation.file, line: 1 };

  const operations = pairByIdentity(listDocumentOperations(source), listDocumentOperations(target), (raw) => [
    formatOperationName(raw),
    getRequestKey(raw),
  ]);
  const tags = pairTags(source, target, operations.pairs);
  const translatedOperations = new Map<unknown, RawOperation>(
    operations.pairs.map(([left, right]) => [left.operation, right]),
  );
  /** What the translation has where the original has a `$ref`: a component of another name, or an inline part. */
  const referencedTranslations = new Map<unknown, JsonObject>();

  function translateArray(items: unknown[], translatedItems: unknown, kind: Kind): unknown[] {
    const { pairs, unpairedLeft, unpairedRight } = pairItems(
      kind,
      { items: items.filter(isJsonObject), document: source },
      { items: toJsonArray(translatedItems).filter(isJsonObject), document: target },
    );
    const matches = new Map(pairs);
    const [unpaired] = unpairedLeft.filter((item) => !getSourceDecision(item, kind));
    const hasHiddenItem =
      unpairedLeft.some((item) => getSourceDecision(item, kind)) || unpairedRight.some(getOwnDecision);
    if (kind === 'schema' && !hasHiddenItem && unpairedLeft.length === unpairedRight.length) {
      unpairedLeft.forEach((item, index) => matches.set(item, unpairedRight[index]));
    } else if (unpaired && unpairedRight.length > 0 && (kind === 'server' || kind === 'schema')) {
      const message =
        kind === 'server'
          ? `The server "${toJsonObject(unpaired).url}" of ${original.file} has no match in this translation, so it keeps its original text. Give both the same "url" or "name".`
          : `This schema matches no single subschema in ${original.file}, so that one keeps its original text. Give both lists the same subschemas.`;
      problems.push(createWarning(locate(unpairedRight[0]), message));
    }
    return items.map((item) => translateValue(item, matches.get(item), kind));
  }

  /** An Example Object. A shared one is inlined if its value changes, since the value depends on `schemas`. */
  function translateExampleObject(raw: unknown, translatedRaw: unknown, schemas: unknown[]): unknown {
    const result = translateValue(raw, translatedRaw, 'example');
    const example = dereference(source, raw);
    const translated = dereference(target, translatedRaw);
    const key = 'dataValue' in example ? 'dataValue' : 'value';
    if ('serializedValue' in example || getOwnDecision(translated)) return result;
    const value = translateExample(example[key], translated[key], schemas);
    if (isEqual(value, example[key])) return result;
    const inlined = toJsonObject(translateValue(example, translated, 'example'));
    return { ...inlined, ...omitKeys(toJsonObject(result), (name) => name === '$ref'), [key]: value };
  }

  function translateExamples(key: string, fields: JsonObject, translated: JsonObject, kind: Kind): unknown {
    const schemas = [kind === 'schema' ? fields : (fields.schema ?? fields.itemSchema ?? fields)];
    const value = fields[key];
    if (key !== 'examples') return translateExample(value, translated[key], schemas);
    const translateEntry =
      kind === 'schema' || kind === 'response' ? translateExample : translateExampleObject;
    if (isJsonObject(value))
      return mapValues(value, (entry, name) =>
        translateEntry(entry, getOwnProperty(toJsonObject(translated[key]), name), schemas),
      );
    return translateExample(value, translated[key], [{ items: schemas[0] }]);
  }

  function translateField(key: string, fields: JsonObject, translated: JsonObject, kind: Kind): unknown {
    const value = fields[key];
    const translatedValue = getOwnProperty(translated, key);
    if (kind.endsWith('{}')) return translateValue(value, translatedValue, getChildKind(kind, key));
    if (key === DECISION_KEY) return value;
    if (PROSE_KEY.test(key) && typeof value === 'string') return translateText(value, translatedValue);
    if (PROSE_MAP_KEY.test(key)) return translateProseMap(key, fields, translated);
    if (/^(x-)?example$|^examples$/.test(key) && kind !== 'components' && kind !== 'extension')
      return translateExamples(key, fields, translated, kind);
    return translateValue(value, translatedValue, getChildKind(kind, key));
  }

  /** The object of the translation that corresponds to `fields`. `sameKey` is the one at the same position. */
  function findTranslation(fields: JsonObject, sameKey: unknown, kind: Kind): unknown {
    if (kind === 'operation' && translatedOperations.has(fields)) {
      const raw = translatedOperations.get(fields)!;
      return { ...raw.operation, parameters: listEffectiveParameters(raw, target) };
    }
    if (kind === 'pathItem') {
      const raws = listOperations([['', fields]], false).flatMap(
        ({ operation }) => translatedOperations.get(operation) ?? [],
      );
      const all = raws.flatMap(({ pathItem, operation }) =>
        [pathItem.parameters, operation.parameters].flatMap(toJsonArray),
      );
      const parameters = uniqBy(all, (item) => getItemIdentity(item, 'parameter', target)[0]);
      return raws[0] ? { ...raws[0].pathItem, parameters } : sameKey;
    }
    const found = sameKey ?? referencedTranslations.get(fields);
    const referenced = resolveReference(source, fields.$ref);
    if (!isJsonObject(found)) return found;
    if (!referenced) return '$ref' in found ? { ...dereference(target, found), ...found } : found;
    if (!referencedTranslations.has(referenced))
      referencedTranslations.set(referenced, dereference(target, found));
    return found;
  }

  function translateValue(value: unknown, sameKey: unknown, kind: Kind): unknown {
    if (kind === 'data') return value;
    if (Array.isArray(value)) return translateArray(value, sameKey, kind);
    if (!isJsonObject(value)) return value;
    const translated = findTranslation(value, sameKey, kind);
    const isContainer = kind.endsWith('{}') || kind === 'paths' || kind === 'components';
    // Text that the translation hides is not used, even for a part that the original publishes.
    if (getOwnDecision(translated)?.visibility === 'internal' || !(isJsonObject(translated) || isContainer))
      return value;
    const result = mapValues(value, (_, key) => translateField(key, value, toJsonObject(translated), kind));
    return recordCopy(value, result, original.locations);
  }

  /** Operations keep the original names of their tags, so a translated name becomes the label. */
  function translateTag(tag: JsonObject): unknown {
    const translated = tags.translations.get(tag.name);
    if (!translated || getOwnDecision(translated)) return tag;
    const result = toJsonObject(translateValue(tag, translated, 'tag'));
    const label = toOptionalString(translated['x-displayName'] ?? translated.summary ?? translated.name);
    return label === (result['x-displayName'] ?? result.summary ?? result.name)
      ? result
      : recordCopy(result, { ...result, 'x-displayName': label }, original.locations);
  }

  // The two specs may use different OpenAPI versions.
  const root: JsonObject = {
    ...target,
    components: {
      ...toJsonObject(target.components),
      ...mapValues(SWAGGER_SECTIONS, (_, section) => getComponents(target, section)),
    },
    ...Object.fromEntries(
      Object.entries(SWAGGER_SECTIONS).map(([section, key]) => [key, getComponents(target, section)]),
    ),
  };
  const document: JsonObject = { ...source };
  // Operations go first, because they fill `referencedTranslations`.
  for (const key of new Set(['paths', 'webhooks', ...Object.keys(source)]))
    if (key in source && key !== 'tags' && key !== 'x-tagGroups')
      document[key] = translateField(key, source, root, 'root');
  const translatedTags = listTags(source).map(translateTag);
  // A tag that only operations name is declared if it gets a label, and so are those before it, to keep their order.
  const lastChanged = translatedTags.findLastIndex((tag, index) => !isEqual(tag, listTags(source)[index]));
  if (lastChanged >= 0)
    document.tags = translatedTags.slice(0, Math.max(lastChanged + 1, toJsonArray(source.tags).length));
  if (source['x-tagGroups'])
    document['x-tagGroups'] = translateTagGroups(source['x-tagGroups'], target['x-tagGroups'], tags);

  for (const { name } of tags.ambiguous) {
    const message = `The tag "${name}" of ${original.file} has no single match in this translation, so it keeps its original text. Keep the name "${name}" here, and translate it in "x-displayName".`;
    problems.push(createWarning(locate(toJsonArray(target.tags)[0]), message));
  }
  const [extra, ...otherExtras] = operations.unpairedRight.filter(
    (raw) => !getOperationDecision(target, raw),
  );
  if (extra) {
    const subject = `${formatOperationName(extra)}${otherExtras.length > 0 ? ` and ${otherExtras.length} more are` : ' is'}`;
    const message = `${subject} in this translation but not in ${original.file}, and so not shown. Check that the two files are of one version.`;
    problems.push(createWarning(locate(extra.operation), message));
  }
  return {
    spec: {
      ...original,
      document,
      digest: computeDigest([original.digest, translation.digest]),
      // An inlined example may have been the last use of a component.
      previousDocuments: original.hasDecisions
        ? [source, ...original.previousDocuments]
        : original.previousDocuments,
    },
    operationNames: new Set(operations.pairs.map(([left]) => formatOperationName(left))),
    problems,
  };
}
