import type { CodeSource, UnresolvedLink } from '../markdown/types';
import { findPreviousSpec, findReleaseSpec } from '../openapi/model/releases';
import type { Api } from '../openapi/model/types';
import { findOperation } from '../openapi/validate/find-operation';
import { getErrorCause, type Level, type Problem } from '../support/problem';
import { compareVersions } from '../support/version-order';
import { checkExamples } from './examples';

/** The APIs as a changelog entry describes them. */
export interface ReleaseSpecs {
  specs: Api[];
  /** Of the release before, whose operations an entry may name to say that they were removed. */
  previous: Api[];
  /** The current models of the APIs for which the site has no spec of that release. */
  unknown: Api[];
}

/** `allVersions` has every version of each of `apis`, since one of them may be the release. */
export function findReleaseSpecs(release: string, apis: Api[], allVersions: Api[]): ReleaseSpecs {
  const findSpec = (api: Api): Api | undefined =>
    findReleaseSpec(api, release) ??
    allVersions.find(
      ({ id, apiVersion, version }) =>
        id === api.id &&
        [apiVersion?.name ?? version, version].some((name) => compareVersions(name, release) === 0),
    );
  return {
    specs: apis.flatMap((api) => findSpec(api) ?? []),
    previous: apis.flatMap((api) => findPreviousSpec(api, release) ?? []),
    unknown: apis.filter((api) => !findSpec(api)),
  };
}

export function checkReleaseExamples(
  blocks: CodeSource[],
  { specs, unknown }: ReleaseSpecs,
  level: Level,
): Problem[] {
  const isOfUnknownApi = (block: CodeSource): boolean =>
    checkExamples([block], unknown, 'ignore').operations.length > 0;
  return checkExamples(
    blocks.filter((block) => !isOfUnknownApi(block)),
    specs,
    level,
  ).problems;
}

/** Of the inline calls in `links`, which today's API lacks, keeps those that the release lacked too. */
export const filterReleaseCalls = (
  links: UnresolvedLink[],
  { specs, previous }: ReleaseSpecs,
): UnresolvedLink[] =>
  links.flatMap((link) => {
    if (link.kind !== 'call') return link;
    const result = specs.length > 0 ? findOperation([...specs, ...previous], link.call) : undefined;
    return result instanceof Error ? { ...link, reason: result.message, cause: getErrorCause(result) } : [];
  });
