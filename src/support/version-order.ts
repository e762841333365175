/** `v1.2` and `1.2.0` are one release. */
const splitVersion = (version: string): string[] => version.replace(/^v|(\.0)+(?=-|$)/gi, '').split(/-(.*)/);

const { compare } = new Intl.Collator('en', { numeric: true });

/** Oldest first: 1.10 is after 1.9, and 2.0.0 is after 2.0.0-beta. */
export function compareVersions(a: string, b: string): number {
  const [[coreA = '', preA = ''], [coreB = '', preB = '']] = [splitVersion(a), splitVersion(b)];
  return compare(coreA, coreB) || Number(!preA) - Number(!preB) || compare(preA, preB);
}
