import type { JsonObject } from '../../../json-schema/json-value';
import { computeDigest } from '../../../support/digest';
import { createError, type Problem } from '../../../support/problem';
import { recordSource } from '../../load/provenance';
import { createRewriter } from '../rewrite';
import { getRuleKey, type Rule } from '../rule-matches';
import type { DecidedSpec } from './decide';
import { getOwnDecision, getStrictestDecision, setDecision, type Decision } from './decision';
import { isExplicitlyPublic } from './flags';
import { listTags } from './operations';
import { pairParts, type PartPair } from './pair-parts';

/** The specs of one API. Each list has the newest first. */
export interface SpecHistory {
  versions: DecidedSpec[];
  /** The past releases of the default version. */
  releases: DecidedSpec[];
  /** The index in `versions` of the default version. */
  defaultIndex: number;
}

type HiddenPair = PartPair & { sourceDecision: Decision };

/** The parts of `target` that `source` hides. A shared part stays public if `source` publishes any use of it. */
function listHiddenPairs(source: DecidedSpec, target: DecidedSpec): HiddenPair[] {
  if (!source.hasDecisions) return [];
  const pairs = pairParts(source.document, target.document);
  const published = new Set(pairs.filter(({ sourceDecision }) => !sourceDecision).map((pair) => pair.target));
  return pairs.filter((pair): pair is HiddenPair => !published.has(pair.target));
}

const isStricterInSource = ({ sourceDecision, targetDecision }: HiddenPair): boolean =>
  getStrictestDecision([targetDecision, sourceDecision]) !== targetDecision;

const appliesAcrossVersions = ({ sourceDecision, target }: HiddenPair): boolean =>
  !sourceDecision.isVersionSpecific && !isExplicitlyPublic(target);

function applyDecisions(target: DecidedSpec, source: DecidedSpec, pairs: HiddenPair[]): DecidedSpec {
  const decisions = new Map<JsonObject, Decision>();
  for (const { target: part, sourceDecision } of pairs.filter(isStricterInSource))
    decisions.set(part, { inheritedFrom: source.file, ...sourceDecision });
  if (decisions.size === 0) return target;
  const tags = listTags(target.document);
  const declaresTags = tags.some((tag) => decisions.has(tag));
  const document = createRewriter(target.locations)(
    declaresTags ? recordSource(target.document, { ...target.document, tags }) : target.document,
    (fields) => (decisions.has(fields) ? setDecision(fields, decisions.get(fields)!) : fields),
  );
  return { ...target, document, hasDecisions: true, digest: computeDigest([target.digest, source.digest]) };
}

/** The parts that have a decision of their own, and are not inside another such part. */
function listDecidedParts({ document, locations, hasDecisions }: DecidedSpec): JsonObject[] {
  const parts: JsonObject[] = [];
  if (!hasDecisions) return parts;
  createRewriter(locations)(document, (fields) => {
    if (!getOwnDecision(fields)) return fields;
    parts.push(fields);
    return undefined;
  });
  return parts;
}

interface Link {
  spec: DecidedSpec;
  /** It hides a part that no newer spec hides. */
  isOrigin: boolean;
}

/** Gives `spec` the decisions of each newer spec. Only those that add a decision are compared, and the adjacent one. */
function inheritFromNewer(
  spec: DecidedSpec,
  newer: Link[],
  isInherited: (pair: HiddenPair, source: Link) => boolean,
): Link {
  const sources = newer.filter(({ isOrigin }, index) => isOrigin || index === newer.length - 1);
  let result = spec;
  let isOrigin = spec.hasDecisions;
  for (const source of sources) {
    const pairs = listHiddenPairs(source.spec, result).filter((pair) => isInherited(pair, source));
    const paired = new Set(pairs.map(({ target }) => target));
    isOrigin &&= listDecidedParts(result).some(
      (part) => !paired.has(part) && !getOwnDecision(part)?.inheritedFrom,
    );
    result = applyDecisions(result, source.spec, pairs);
  }
  return { spec: result, isOrigin };
}

/**
 * Makes one decision for each part of an API. A part that one spec hides is hidden in every older version and release.
 * It is hidden in newer releases too, unless the default version publishes it: then it was launched.
 */
export function inheritDecisions({ versions, releases, defaultIndex }: SpecHistory): SpecHistory {
  const versionLinks: Link[] = [];
  for (const spec of versions) versionLinks.push(inheritFromNewer(spec, versionLinks, appliesAcrossVersions));
  const current = versionLinks[defaultIndex];
  if (!current || releases.length === 0)
    return { versions: versionLinks.map(({ spec }) => spec), releases, defaultIndex };

  // The default version's own overlays apply to its releases.
  const unreleased = versionLinks.slice(0, defaultIndex);
  const chain = [...unreleased, { ...current, isOrigin: true }];
  for (const spec of releases)
    chain.push(
      inheritFromNewer(
        spec,
        chain,
        (pair, source) => !unreleased.includes(source) || !pair.sourceDecision.isVersionSpecific,
      ),
    );
  const releaseLinks = chain.slice(defaultIndex + 1);
  const olderLinks = versionLinks.slice(defaultIndex + 1);

  for (const origin of [...releaseLinks, ...olderLinks].filter(({ isOrigin }) => isOrigin)) {
    const source = origin.spec;
    const launched = new Set(
      listHiddenPairs(source, current.spec)
        .filter(isStricterInSource)
        .map((pair) => pair.source),
    );
    const isRelease = releaseLinks.includes(origin);
    const targets = isRelease
      ? [...releaseLinks.slice(0, releaseLinks.indexOf(origin)), ...olderLinks]
      : releaseLinks;
    for (const target of targets) {
      const isSameVersion = isRelease && releaseLinks.includes(target);
      const pairs = listHiddenPairs(source, target.spec).filter(
        (pair) => !launched.has(pair.source) && (isSameVersion || appliesAcrossVersions(pair)),
      );
      target.spec = applyDecisions(target.spec, source, pairs);
    }
  }
  return {
    versions: versionLinks.map(({ spec }) => spec),
    releases: releaseLinks.map(({ spec }) => spec),
    defaultIndex,
  };
}

/**
 * Reports each rule that hides a part in one spec and misses the same part in a version, as when its path changed.
 * A release counts only for a rule that is not in `rulesMatchedInVersions`.
 */
export function findMissedParts(
  { versions, releases }: SpecHistory,
  rulesMatchedInVersions: Set<string>,
): Problem[] {
  const problems = new Map<string, Problem>();
  const isChecked = (rule: Rule | undefined, source: DecidedSpec): rule is Rule =>
    rule?.selectsByAttribute === false &&
    (versions.includes(source) || !rulesMatchedInVersions.has(getRuleKey(rule)));
  for (const source of [...versions, ...releases]) {
    const hasCheckedRule = listDecidedParts(source).some((part) =>
      isChecked(getOwnDecision(part)?.rule, source),
    );
    for (const target of hasCheckedRule ? versions.filter((spec) => spec !== source) : []) {
      for (const pair of listHiddenPairs(source, target)
        .filter(isStricterInSource)
        .filter(appliesAcrossVersions)) {
        const { rule } = pair.sourceDecision;
        if (!isChecked(rule, source)) continue;
        const key = `${getRuleKey(rule)} ${target.file}`;
        const message = `${rule.label} hides a part of ${source.file}, but misses the same part of ${target.file}, "${pair.name}". Add a rule that matches it there, or give it "x-internal: false" to publish it.`;
        if (!problems.has(key)) problems.set(key, createError(rule, message));
      }
    }
  }
  return [...problems.values()];
}
