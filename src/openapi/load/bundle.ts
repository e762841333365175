import { createError, type Location, type Problem } from '../../support/problem';
import { isNumeric, stringifyScalar } from '../../json-schema/exact-numbers';
import { toJsonObject, toJsonArray, isJsonObject, type JsonObject } from '../../json-schema/json-value';
import { toJsonPointer } from '../../json-schema/json-pointer';
import { ComponentNames } from './component-names';
import type { SpecDocument } from './documents';
import { findAmbiguousAnchor } from './dynamic-anchors';
import type { BundledExample } from './external-examples';
import { getChildKind, getComponentSections, type Kind } from './kinds';
import { LIMITS, SpecError, TOO_DEEP_MESSAGE } from './limits';
import { isNode, isSchemeUri, CIRCULAR_REFERENCE_MESSAGE, type Resolver } from './resolver';
import {
  getChildNode,
  getDynamicReference,
  getNodeId,
  getNodeLocation,
  getReference,
  getRootNode,
} from './spec-node';
import type { SpecNode } from './spec-node';
import type { SpecVersion } from './version';

export interface Bundle {
  /** The spec as one document, whose every `$ref` names one of its components. */
  document: JsonObject;
  /** Schemas that are only a part of another thing, and so get no page. */
  generatedNames: Set<string>;
  /** Where each mapping of `document` is in the source. */
  locations: WeakMap<object, Location>;
  origins: WeakMap<object, SpecNode>;
  sources: Set<SpecDocument>;
  /** The examples that have an `externalValue`. */
  externalExamples: BundledExample[];
  problems: Problem[];
}

/** The state of the copy that contains a value. */
interface CopyContext {
  depth: number;
  inlining: string[];
}

const getAnyReference = (node: SpecNode): string | undefined =>
  getReference(node) ?? getDynamicReference(node);

const getRawValue = ({ value, lines }: SpecNode): unknown =>
  isNumeric(value) || typeof value === 'boolean' ? (lines.rawText ?? stringifyScalar(value)) : value;

/** YAML reads the `1.10` of `enum: [1.10]` as a number, but the schema says that it is a string. */
function restoreStrings(schema: JsonObject, node: SpecNode): void {
  for (const key of ['example', 'default', 'const', 'enum', 'examples']) {
    const child = getChildNode(node, key);
    if (Array.isArray(child.value))
      schema[key] = child.value.map((_, at) => getRawValue(getChildNode(child, `${at}`)));
    else if (key in schema && !isJsonObject(child.value)) schema[key] = getRawValue(child);
  }
}

/** Bundles a spec's files. `inspect` is called for each use of each value. Throws a `SpecError`. */
export function bundleSpec(
  root: SpecDocument,
  version: SpecVersion,
  { resolveTarget, documents }: { resolveTarget: Resolver; documents: SpecDocument[] },
  inspect: (node: SpecNode, kind: Kind) => void,
): Bundle {
  const problems: Problem[] = [];
  const sources = new Set([root]);
  const locations = new WeakMap<object, Location>();
  const origins = new WeakMap<object, SpecNode>();
  const components = new Map(
    Object.entries(getComponentSections(version)).map(([kind, section]) => [
      kind,
      new ComponentNames(kind, section),
    ]),
  );
  // A `$ref` to a security scheme is inlined, but a requirement that names one by URI needs it as a component.
  const schemeNames = new ComponentNames(
    'securityScheme',
    version === '2.0' ? ['securityDefinitions'] : ['components', 'securitySchemes'],
  );
  const allNames = [...components.values(), schemeNames];
  const externalExamples: BundledExample[] = [];
  const copies = new Map<string, { content: unknown; size: number }>();
  let inlined = 0;

  function report(node: SpecNode, reference: string, message: string): undefined {
    const keyword = reference === getReference(node) ? '$ref' : '$dynamicRef';
    const at = getNodeLocation(getChildNode(node, keyword));
    problems.push(createError(at, `The ${keyword} "${reference}" cannot be followed. ${message}`));
  }

  function follow(node: SpecNode, reference: string, isQuiet = false): SpecNode | undefined {
    const target = resolveTarget(node, reference);
    if (isNode(target)) return sources.add(target.document) && target;
    if (isQuiet) return undefined;
    if (typeof target === 'string') return report(node, reference, target);
    const { file, error, isInside } = target;
    if (!isInside) return report(node, reference, error.message);
    problems.push(createError({ file, line: error.line }, `This file cannot be read. ${error.message}`));
  }

  function isLoop(start: SpecNode): boolean {
    const seen = new Set<string>();
    for (let node: SpecNode | undefined = start; node && getAnyReference(node) !== undefined;) {
      if (seen.size === seen.add(getNodeId(node)).size || seen.size > LIMITS.nesting) return true;
      node = follow(node, getAnyReference(node) as string, true);
    }
    return false;
  }

  const createReference = (target: SpecNode, names: ComponentNames): string =>
    `#${toJsonPointer([...names.section, names.nameFor(target)])}`;

  /** A discriminator's mapping holds a schema's name or a reference. */
  function copyMapping(node: SpecNode): unknown {
    const text = String(node.value);
    const names = components.get('schema') as ComponentNames;
    if (!/[#/]|\.(ya?ml|json)$/.test(text)) return text;
    const target = follow(node, text, true);
    return target ? createReference(target, names) : text;
  }

  /** Replaces each URI among the keys of the requirements in `node` with a scheme's name. An unresolved key is kept. */
  function copySecurity(node: SpecNode, requirements: unknown[]): unknown[] {
    const getSchemeName = (key: string): string => {
      const target = isSchemeUri(key) && !schemeNames.has(key) ? follow(node, key, true) : undefined;
      return target ? schemeNames.nameFor(target) : key;
    };
    return requirements.map((requirement) =>
      isJsonObject(requirement)
        ? Object.fromEntries(Object.entries(requirement).map(([key, scopes]) => [getSchemeName(key), scopes]))
        : requirement,
    );
  }

  /** A target is copied once and then shared, but counted each time, since JSON writes each one out. */
  function inline(target: SpecNode, kind: Kind, { depth, inlining }: CopyContext): unknown {
    const id = getNodeId(target);
    const before = inlined;
    const known = copies.get(kind + id);
    const content = known
      ? known.content
      : copy(target, kind, { depth: depth + 1, inlining: [...inlining, id] });
    inlined += known?.size ?? 0;
    if (inlined > LIMITS.inlinedValues) {
      throw new SpecError('Its references expand past the limit. Move what they repeat to components.');
    }
    copies.set(kind + id, { content, size: inlined - before });
    return content;
  }

  function copyReference(node: SpecNode, reference: string, kind: Kind, context: CopyContext): unknown {
    const isFreeForm = kind === 'data' || kind === 'extension';
    if (kind === 'extension' && reference.startsWith('#') && node.document === root) return node.value;
    const target = follow(node, reference, isFreeForm);
    if (isFreeForm && (!target || context.inlining.includes(getNodeId(target)))) return node.value;
    const { $ref: _, ...siblings } =
      kind === 'data' ? toJsonObject(node.value) : copyFields(node, kind, context);
    if (!target) return siblings;
    const names = components.get(kind);
    const isKept = names && !names.adopters.has(getNodeId(node)) && !Array.isArray(target.value);
    if (isKept ? isLoop(target) : context.inlining.includes(getNodeId(target))) {
      return report(node, reference, CIRCULAR_REFERENCE_MESSAGE) ?? siblings;
    }
    if (isKept) return { $ref: createReference(target, names), ...siblings };
    const content = inline(target, kind, context);
    return isJsonObject(content) && Object.keys(siblings).length > 0 ? { ...content, ...siblings } : content;
  }

  function copyFields(node: SpecNode, kind: Kind, { depth, inlining }: CopyContext): JsonObject {
    const entries = Object.entries(node.value as JsonObject);
    for (const entry of entries) {
      const childKind = Array.isArray(node.value) ? kind : getChildKind(kind, entry[0]);
      if (typeof entry[1] === 'string' && (childKind === 'other' || entry[0] === '$ref')) continue;
      entry[1] = copy(getChildNode(node, entry[0]), childKind, { depth: depth + 1, inlining });
    }
    return Object.fromEntries(entries);
  }

  /** A `$dynamicRef` becomes a `$ref`. One with several meanings also stays, for tools that read the download. */
  function resolveDynamicReference(node: SpecNode, reference: string, schema: JsonObject): JsonObject {
    const { $dynamicRef: _, ...siblings } = schema;
    const target = follow(node, reference);
    if (!target) return siblings;
    if (isLoop(target)) return report(node, reference, CIRCULAR_REFERENCE_MESSAGE) ?? siblings;
    const ambiguity = findAmbiguousAnchor(node, reference, target, documents);
    if (ambiguity) problems.push(ambiguity.problem);
    if (ambiguity?.isFollowed === false) return schema;
    const kept = ambiguity ? schema : siblings;
    const link = { $ref: createReference(target, components.get('schema') as ComponentNames) };
    return '$ref' in kept ? { ...kept, allOf: [...toJsonArray(kept.allOf), link] } : { ...link, ...kept };
  }

  function copy(node: SpecNode, kind: Kind, context: CopyContext): unknown {
    const reference = kind === 'schema' ? getDynamicReference(node) : undefined;
    const value = copyValue(node, kind, context);
    const result =
      reference === undefined ? value : resolveDynamicReference(node, reference, toJsonObject(value));
    // An inlined value keeps its source location.
    if (isJsonObject(result) && !origins.has(result)) {
      origins.set(result, node);
      locations.set(result, getNodeLocation(node));
    }
    return result;
  }

  function copyValue(node: SpecNode, kind: Kind, context: CopyContext): unknown {
    if (context.depth > 2 * LIMITS.nesting) throw new SpecError(TOO_DEEP_MESSAGE);
    if (context.inlining.length > 0) inlined++;
    const reference = getReference(node);
    if (reference !== undefined) return copyReference(node, reference, kind, context);
    if (kind === 'mapping') return copyMapping(node);
    if (Array.isArray(node.value) && kind !== 'data') return Object.values(copyFields(node, kind, context));
    inspect(node, kind);
    if (!isJsonObject(node.value) || kind === 'data') return kind === 'text' ? getRawValue(node) : node.value;
    const fields = copyFields(node, kind, context);
    if (fields.type === 'string' && (kind === 'schema' || kind === 'parameter')) restoreStrings(fields, node);
    if ((kind === 'root' || kind === 'operation') && Array.isArray(fields.security))
      fields.security = copySecurity(node, fields.security);
    if (kind === 'example' && 'externalValue' in fields) externalExamples.push({ example: fields, node });
    return fields;
  }

  for (const names of allNames) names.declare(getRootNode(root), resolveTarget);
  const document = toJsonObject(copy(getRootNode(root), 'root', { depth: 0, inlining: [] }));
  const findPendingNames = (): ComponentNames | undefined => allNames.find(({ added }) => added.length);
  for (let names = findPendingNames(); names; names = findPendingNames()) {
    const section = names.section.reduce(
      (parent, key) => (parent[key] = toJsonObject(parent[key])),
      document,
    );
    for (const { name, node } of names.added.splice(0)) {
      const value = copy(node, names.kind, { depth: 0, inlining: [] });
      Object.defineProperty(section, name, { value, enumerable: true, writable: true, configurable: true });
    }
  }
  return {
    document,
    generatedNames: components.get('schema')?.generated ?? new Set(),
    locations,
    origins,
    sources,
    externalExamples,
    problems,
  };
}
