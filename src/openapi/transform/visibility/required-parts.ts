import uniqBy from 'lodash/uniqBy.js';
import { toJsonObject, toStringArray, type JsonObject } from '../../../json-schema/json-value';
import { createWarning, type Problem } from '../../../support/problem';
import { formatOperationName, type RawOperation } from '../../load/operations';
import { locatePart } from '../../load/read-spec';
import { listEffectiveParameters } from '../identity';
import { dereference } from '../references';
import type { DecidedSpec } from './decide';
import { createDecisionLookup, type GetDecision } from './decision';
import { listMembers } from './variants';

interface RequiredPart {
  part: JsonObject;
  /** `parameter "limit"`. */
  label: string;
}

/** The flagged fields that each request with a body of `schemas` must have, at any depth. */
function listRequiredFields(
  schemas: unknown[],
  document: JsonObject,
  getDecision: GetDecision,
): RequiredPart[] {
  const found: RequiredPart[] = [];
  const reached = new Set(schemas);
  for (const schema of reached) {
    const members = listMembers(document, schema);
    const requiredNames = new Set(members.flatMap(({ required }) => toStringArray(required)));
    for (const { items, properties } of members) {
      if (items) reached.add(items);
      for (const [name, field] of Object.entries(toJsonObject(properties))) {
        if (!requiredNames.has(name) || listMembers(document, field).some(({ readOnly }) => readOnly))
          continue;
        const decision = getDecision(field, 'schema');
        if (!decision) reached.add(field);
        else if (decision.source === 'flag')
          found.push({ part: toJsonObject(field), label: `field "${name}"` });
      }
    }
  }
  return found;
}

/**
 * Reports the required parameters and body fields of `operations` that a flag hides, since no sample can send them.
 * They are not errors, because a gateway may add them. An overlay that removes one may be correcting the spec.
 */
export function findHiddenRequiredParts(spec: DecidedSpec, operations: RawOperation[]): Problem[] {
  const { document } = spec;
  const getDecision = createDecisionLookup(document);

  function listRequiredParts(raw: RawOperation): RequiredPart[] {
    const parameters = listEffectiveParameters(raw, document).map(toJsonObject);
    const hiddenParameters = parameters.flatMap((part) => {
      const { name, required, in: location } = dereference(document, part);
      const isHidden = location !== 'path' && getDecision(part, 'parameter')?.source === 'flag';
      return required === true && isHidden ? { part, label: `parameter "${name}"` } : [];
    });
    const part = toJsonObject(raw.operation.requestBody);
    const { required, content } = dereference(document, part);
    const bodyDecision = getDecision(part, 'requestBody');
    if (bodyDecision?.source === 'flag' && required === true)
      return [...hiddenParameters, { part, label: 'request body' }];
    const schemas = [
      ...parameters.filter((parameter) => !getDecision(parameter, 'parameter')),
      ...(bodyDecision ? [] : Object.values(toJsonObject(content))),
    ].flatMap((parent) => dereference(document, parent).schema ?? []);
    return [...hiddenParameters, ...listRequiredFields(schemas, document, getDecision)];
  }

  const uses = operations
    .filter(({ isOutgoing }) => !isOutgoing)
    .flatMap((raw) => listRequiredParts(raw).map((required) => ({ ...required, raw })));
  // A shared part is reported once, with the first operation that uses it.
  return uniqBy(uses, ({ part }) => part).map(({ part, label, raw }) =>
    createWarning(
      locatePart(spec, part, []) ?? { file: spec.file, line: 1 },
      `The ${label} of ${formatOperationName(raw)} is required but hidden, so the sample request omits it and the API may reject that. Publish it, hide the operation, or make it optional if clients need not send it.`,
    ),
  );
}
