import type { ApiSettings } from '../../../config/openapi';
import { toJsonArray, toJsonObject, toStringArray, type JsonObject } from '../../../json-schema/json-value';
import { createError, type Location, type Problem } from '../../../support/problem';
import { locatePart, type Spec } from '../../load/read-spec';
import { createRewriter, omitKeys } from '../rewrite';
import type { AppliedOverlay, RuleMatch } from '../rule-matches';
import { getOwnDecision, getStrictestDecision, setDecision, type Decision } from './decision';
import { applyFilters } from './filters';
import { findIneffectiveFlags, getFlagVisibility, listSetFlags } from './flags';
import { getOperationNameByPath, listTags } from './operations';
import { restoreRemovedParts } from './restore-removed';

/** A spec that is still whole, with a `Decision` in each part that readers do not get. */
export interface DecidedSpec extends Spec {
  hasDecisions: boolean;
  /** The root has a visibility flag, so nothing of the spec is published. */
  isInternal: boolean;
  /** The document before each overlay that removed something. */
  previousDocuments: JsonObject[];
}

export interface DecideOptions {
  settings: Pick<ApiSettings, 'include' | 'exclude' | 'showInternal'>;
  overlays: AppliedOverlay[];
  /** The line of the settings that contains `text`. */
  locateSetting(text: string): Location;
}

function restoreOverlayRemovals(spec: Spec, overlays: AppliedOverlay[]): JsonObject {
  return overlays.reduceRight((document, { before, removals, isVersionSpecific }) => {
    const createDecision = (keyPath: string[]): Decision => {
      const prefixes = keyPath.map((_, index) => JSON.stringify(keyPath.slice(0, index + 1)));
      const rule = prefixes.map((prefix) => removals.get(prefix)).findLast(Boolean);
      return { visibility: 'internal', source: 'overlay', rule, isVersionSpecific };
    };
    return before ? restoreRemovedParts(before, document, createDecision, spec.locations) : document;
  }, spec.document);
}

/** Copies the flag of an entry of `x-tagGroups` to the tags that it lists. */
function flagGroupedTags(document: JsonObject): JsonObject {
  const flagsByTag = new Map(
    toJsonArray(document['x-tagGroups'])
      .map(toJsonObject)
      .flatMap((group) =>
        listSetFlags(group).flatMap((flag) =>
          toStringArray(group.tags).map((name) => [name as unknown, flag] as const),
        ),
      ),
  );
  if (flagsByTag.size === 0) return document;
  const tags = listTags(document).map((tag) =>
    flagsByTag.has(tag.name) ? { ...tag, [flagsByTag.get(tag.name)!]: true } : tag,
  );
  return { ...document, tags };
}

/** Turns the flags, the filters and the overlay removals of one spec into decisions. Nothing is removed yet. */
export function decideVisibility(
  spec: Spec,
  { settings, overlays, locateSetting }: DecideOptions,
): { spec: DecidedSpec; ruleMatches: RuleMatch[]; problems: Problem[] } {
  const usesFlags = !settings.showInternal;
  const restored = restoreOverlayRemovals(spec, overlays);
  const filters = applyFilters(restored, settings, locateSetting);
  const problems = [...filters.problems];
  let hasDecisions = false;

  function getFlagDecision(fields: JsonObject): Decision | undefined {
    const visibility = usesFlags ? getFlagVisibility(fields) : undefined;
    if (!visibility) return undefined;
    const location = locatePart(spec, fields, listSetFlags(fields).slice(0, 1));
    const overlay = overlays.find(({ file }) => file === location?.file);
    const rule =
      overlay?.ruleMatches.findLast((match) => match.rule.line <= location!.line) ?? overlay?.ruleMatches[0];
    return { visibility, source: 'flag', rule: rule?.rule, isVersionSpecific: overlay?.isVersionSpecific };
  }

  const document = createRewriter(spec.locations)(
    usesFlags ? flagGroupedTags(restored) : restored,
    (fields, kind, keyPath) => {
      const filterDecision =
        kind === 'operation' ? filters.decisions.get(getOperationNameByPath(keyPath) ?? '') : undefined;
      const decision = getStrictestDecision([
        getFlagDecision(fields),
        getOwnDecision(fields),
        filterDecision,
      ]);
      if (decision && kind !== 'root') {
        hasDecisions = true;
        const flags = usesFlags ? listSetFlags(fields) : [];
        return setDecision(
          omitKeys(fields, (key) => flags.includes(key)),
          decision,
        );
      }
      for (const flag of usesFlags ? findIneffectiveFlags(fields, kind) : []) {
        // A part of what an overlay removed has no location.
        const location = locatePart(spec, fields, flag.keyPath);
        if (location) problems.push(createError(location, flag.message));
      }
      // Paths that reference one path item share its operations, and each needs a decision of its own.
      return kind === 'operation' ? { ...fields } : fields;
    },
  );

  const isInternal = usesFlags && [restored, toJsonObject(restored.info)].some(getFlagVisibility);
  const previousDocuments = overlays.flatMap(({ before }) => (before ? [before] : []));
  return {
    spec: { ...spec, document, hasDecisions, isInternal, previousDocuments },
    ruleMatches: [...overlays.flatMap(({ ruleMatches }) => ruleMatches), ...filters.ruleMatches],
    problems,
  };
}
