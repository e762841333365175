import { compareVersions } from '../../support/version-order';
import type { Api } from './types';

/** The spec of `api` at `release`, if the site has it. The current spec is that of the release in its `info.version`. */
export function findReleaseSpec(api: Api, release: string): Api | undefined {
  const isRelease = (name: string): boolean => compareVersions(name, release) === 0;
  const stored = Object.entries(api.releases).find(([name]) => isRelease(name))?.[1];
  return stored ?? (isRelease(api.version) ? api : undefined);
}

/** The spec of the last release before `release` that the site has. */
export const findPreviousSpec = (api: Api, release: string): Api | undefined =>
  Object.entries(api.releases)
    .sort(([a], [b]) => compareVersions(a, b))
    .findLast(([name]) => compareVersions(name, release) < 0)?.[1];
