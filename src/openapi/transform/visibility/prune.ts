import { toJsonArray, toOptionalString, type JsonObject } from '../../../json-schema/json-value';
import { createError, type Problem } from '../../../support/problem';
import { formatOperationName, listDocumentOperations, type RawOperation } from '../../load/operations';
import type { Rewriter } from '../rewrite';
import { removeOrphanedDefinitions, renameCopies } from './copied-components';
import type { DecidedSpec } from './decide';
import { createExcludedPart, type ExcludedPart } from './decision';
import { getOperationDecision, removeOperations } from './operations';
import { removeOrphans, type ComponentId } from './orphans';
import { removeInternalParts } from './parts';
import { findHiddenRequiredParts } from './required-parts';
import { removeVariantValues } from './variants';

export interface PrunedSpec {
  /** What has pages. */
  document: JsonObject;
  /** `document` without its unlisted operations. */
  listedDocument: JsonObject;
  /** The names of the operations that have a page and are in no list. */
  unlistedNames: Set<string>;
  generatedNames: Set<string>;
  excludedParts: ExcludedPart[];
  orphans: Set<ComponentId>;
  problems: Problem[];
}

const needsAuthentication = (document: JsonObject, { operation, isOutgoing }: RawOperation): boolean =>
  toJsonArray(operation.security ?? (isOutgoing ? [] : document.security)).length > 0;

/** Public operations whose security schemes are all hidden. Their samples would send no credentials. */
function findUnauthenticatedOperations(spec: DecidedSpec, document: JsonObject): Problem[] {
  const authenticated = new Set(
    listDocumentOperations(spec.document)
      .filter((raw) => needsAuthentication(spec.document, raw))
      .map(formatOperationName),
  );
  return listDocumentOperations(document)
    .filter((raw) => authenticated.has(formatOperationName(raw)) && !needsAuthentication(document, raw))
    .map((raw) =>
      createError(
        spec.locations.get(raw.operation) ?? { file: spec.file, line: 1 },
        `Every security scheme of ${formatOperationName(raw)} is hidden, so its page would say that it needs no authentication. Hide the operation too, or publish one of its schemes.`,
      ),
    );
}

/**
 * Applies the decisions of `spec`: removes each hidden part, and then what only those parts used.
 * `knownOrphans` are the orphans of newer versions, which are removed here too unless a public part uses them.
 */
export function pruneSpec(spec: DecidedSpec, knownOrphans: Set<ComponentId>, rewrite: Rewriter): PrunedSpec {
  const { document: original, previousDocuments } = spec;
  if (!spec.hasDecisions && previousDocuments.length === 0 && knownOrphans.size === 0) {
    return {
      document: original,
      listedDocument: original,
      unlistedNames: new Set(),
      generatedNames: spec.generatedNames,
      excludedParts: [],
      orphans: new Set(),
      problems: [],
    };
  }
  const {
    internal = [],
    unlisted = [],
    public: listed = [],
  } = Object.groupBy(
    listDocumentOperations(original),
    (raw) => getOperationDecision(original, raw)?.visibility ?? 'public',
  );
  const parts = removeInternalParts(removeOperations(original, internal, rewrite), rewrite);
  const used = removeOrphans(parts.document, [original, ...previousDocuments], knownOrphans, rewrite);
  const withoutValues = removeVariantValues(
    removeOrphanedDefinitions(used.document, used.orphans, rewrite),
    original,
    rewrite,
  );
  // A removed definition, or an example of a removed variant, may have been the last use of a component.
  const { document: withoutOrphans } =
    withoutValues === used.document
      ? used
      : removeOrphans(withoutValues, [used.document], new Set(), rewrite);
  const excludedParts = [...parts.excludedParts, ...used.excludedParts];
  const schemaNames = excludedParts.filter(({ kind }) => kind === 'schema').map(({ name }) => name);
  const { document, generatedNames } = renameCopies(
    withoutOrphans,
    spec.generatedNames,
    { operations: internal, schemaNames },
    rewrite,
  );
  const excludedOperations = internal.map((raw) => ({
    ...createExcludedPart('operation', formatOperationName(raw), getOperationDecision(original, raw)),
    operationId: toOptionalString(raw.operation.operationId),
  }));
  return {
    document,
    listedDocument:
      unlisted.length > 0
        ? removeOrphans(removeOperations(document, unlisted, rewrite), [document], new Set(), rewrite)
            .document
        : document,
    unlistedNames: new Set(unlisted.map(formatOperationName)),
    generatedNames,
    excludedParts: [...excludedOperations, ...excludedParts],
    orphans: used.orphans,
    problems: [
      ...findUnauthenticatedOperations(spec, document),
      ...findHiddenRequiredParts(spec, [...listed, ...unlisted]),
    ],
  };
}
