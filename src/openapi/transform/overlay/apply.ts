import { isJsonObject, toJsonObject, type JsonObject } from '../../../json-schema/json-value';
import { createError, createWarning, type Problem } from '../../../support/problem';
import { DECISION_KEY } from '../../load/kinds';
import { LIMITS, SpecError } from '../../load/limits';
import { cloneLocated, getLocatedChild, type LocatedValue } from '../../load/located-value';
import { SWAGGER_SECTIONS } from '../references';
import type { AppliedOverlay, Rule, RuleMatch } from '../rule-matches';
import { getFlagVisibility } from '../visibility/flags';
import { ANY_INDEX } from '../visibility/restore-removed';
import type { Overlay } from './read';
import { countValues, selectNodes, suggestQueryName, type Match, type SelectedNode } from './select';

const describeType = (value: unknown): string =>
  Array.isArray(value) ? 'an array' : isJsonObject(value) ? 'an object' : 'a scalar';

function setChild(parent: LocatedValue, key: string, child: LocatedValue): void {
  const { value, lines } = cloneLocated(child);
  // A key may be `__proto__`.
  const descriptor = { enumerable: true, writable: true, configurable: true };
  Object.defineProperty(parent.value, key, { value, ...descriptor });
  Object.defineProperty(parent.lines.children, key, { value: lines, ...descriptor });
}

/** Merges `update` into `target`, by the rules of Overlay 1.1. */
function mergeUpdate(target: Match, update: LocatedValue, isStrict: boolean, isTop = true): void {
  const { value, parent, key } = target;
  const keys = typeof update.value === 'object' ? Object.keys(update.value ?? {}) : [];
  if (Array.isArray(value) && (isTop || Array.isArray(update.value))) {
    const items = Array.isArray(update.value)
      ? keys.map((index) => getLocatedChild(update, index))
      : [update];
    for (const item of items) setChild(target, String(value.length), item);
  } else if (isJsonObject(value) && isJsonObject(update.value)) {
    for (const name of keys) {
      const child = { ...getLocatedChild(target, name), parent: target, key: name };
      mergeUpdate(child, getLocatedChild(update, name), isStrict, false);
    }
  } else if (
    parent &&
    (value == null || describeType(value) === describeType(update.value) || !(isStrict || isTop))
  ) {
    setChild(parent, key, update);
  } else {
    const reason = `${key ? `"${key}"` : 'The spec'} is ${describeType(value)}, and cannot take ${describeType(update.value)}.`;
    throw new SpecError(
      `${reason} To replace it, remove it in an action before this one.`,
      update.lines.line,
    );
  }
}

const isComponent = ([rootKey, ...rest]: SelectedNode['keyPath']): boolean =>
  rootKey === 'components'
    ? rest.length === 2
    : rest.length === 1 && Object.values(SWAGGER_SECTIONS).includes(String(rootKey));

/** Works from the end of each array, so that no removal changes the index of an item that is still to be removed. */
function removeNodes(nodes: SelectedNode[]): void {
  // A flagged component leaves a stub, so that references to it resolve and are hidden as if there were no overlay.
  const stubbed = new Set(
    nodes.filter(({ keyPath, value }) => isComponent(keyPath) && getFlagVisibility(toJsonObject(value))),
  );
  for (const node of nodes.toSorted((a, b) => (Number(b.key) || 0) - (Number(a.key) || 0))) {
    const { parent, key, lines } = node;
    if (!parent) continue;
    if (stubbed.has(node)) {
      setChild(parent, key, { value: { [DECISION_KEY]: true }, lines });
    } else if (Array.isArray(parent.value)) {
      parent.value.splice(Number(key), 1);
      parent.lines.children = Object.fromEntries(
        Object.values(parent.lines.children ?? {})
          .toSpliced(Number(key), 1)
          .entries(),
      );
    } else {
      delete toJsonObject(parent.value)[key];
    }
  }
}

function getUpdate(action: LocatedValue, document: LocatedValue): LocatedValue {
  const { update, copy } = toJsonObject(action.value);
  if ((update === undefined) === (copy === undefined))
    throw new SpecError('An action needs one of "update", "copy" and "remove: true".', action.lines.line);
  if (copy === undefined) return getLocatedChild(action, 'update');
  const query = getLocatedChild(action, 'copy');
  const [source, ...others] = selectNodes(document, query);
  if (source && others.length === 0) return cloneLocated(source);
  const count = source ? `${others.length + 1} values` : 'nothing';
  throw new SpecError(`"copy" matches ${count}. Make it match one value.`, query.lines.line);
}

const containsFlag = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (Boolean(getFlagVisibility(toJsonObject(value))) || Object.values(value).some(containsFlag));

/** An action that should hide a part is an error if it matches nothing, since the part would be published. */
function createUnmatchedProblem(rule: Rule, action: JsonObject, document: unknown): Problem {
  const target = String(action.target);
  // With no flagged part in the spec, an action that removes the flagged parts has nothing to miss.
  const shouldHide =
    action.remove === true
      ? !/x-(internal|excluded|hidden)(?![\w-])/.test(target)
      : containsFlag(action.update);
  const fix = suggestQueryName(document, target) ?? 'Correct it, or remove the action.';
  return shouldHide
    ? createError(rule, `${rule.label} matches nothing in the spec, so it hides nothing. ${fix}`)
    : createWarning(rule, `${rule.label} matches nothing in the spec. ${fix}`);
}

/**
 * Applies one overlay to `document` in place. An action that fails is reported, and the others still run.
 * `budget.addedValues` counts what all overlays of the spec have added.
 */
export function applyOverlay(
  document: LocatedValue,
  { file, actions, isStrict }: Overlay,
  budget: { addedValues: number },
): Pick<AppliedOverlay, 'ruleMatches' | 'removals' | 'problems'> {
  const ruleMatches: RuleMatch[] = [];
  const removals = new Map<string, Rule>();
  const problems: Problem[] = [];

  function applyAction(action: LocatedValue): void {
    const fields = toJsonObject(action.value);
    const target = getLocatedChild(action, 'target');
    const nodes = selectNodes(document, target);
    const rule: Rule = {
      file,
      line: target.lines.line,
      label: `The target "${target.value}"`,
      selectsByAttribute: /@(\.|\[['"])(x-|tags|deprecated)/.test(String(target.value)),
    };
    if (nodes.length === 0) {
      ruleMatches.push({ rule, createProblem: () => createUnmatchedProblem(rule, fields, document.value) });
      return;
    }
    ruleMatches.push({ rule });
    if (fields.remove === true) {
      if (nodes.some(({ parent }) => !parent))
        throw new SpecError('This would remove the whole spec. Name a part of it.', rule.line);
      for (const { keyPath } of nodes)
        removals.set(JSON.stringify(keyPath.map((key) => (typeof key === 'number' ? ANY_INDEX : key))), rule);
      return removeNodes(nodes);
    }
    const update = getUpdate(action, document);
    budget.addedValues += nodes.length * countValues(update.value);
    if (budget.addedValues > LIMITS.overlayValues) {
      throw new SpecError(
        `The overlays add more than the limit of ${LIMITS.overlayValues.toLocaleString('en')} values. Use $ref for what they repeat.`,
        action.lines.line,
      );
    }
    for (const node of nodes) mergeUpdate(node, update, isStrict);
  }

  for (const action of actions) {
    try {
      if (budget.addedValues <= LIMITS.overlayValues) applyAction(action);
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      const isCopy = 'copy' in toJsonObject(action.value);
      problems.push(createError({ file, line: isCopy ? action.lines.line : error.line }, error.message));
    }
  }
  return { ruleMatches, removals, problems };
}
