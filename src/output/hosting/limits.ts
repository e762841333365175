import type { Site } from '../../site/types';

/** The limits of Cloudflare Pages' free plan. Each old path takes two of its 2,000 rules. */
const LIMITS = { files: 20_000, oldPaths: 1000 };

/** Lists the host limits that a site of `fileCount` files exceeds. */
export function listHostWarnings({ redirects }: Pick<Site, 'redirects'>, fileCount: number): string[] {
  const formatCount = (number: number): string => number.toLocaleString('en');
  return [
    fileCount > LIMITS.files &&
      `The site has ${formatCount(fileCount)} files. Cloudflare Pages rejects more than ${formatCount(LIMITS.files)} on its free plan.`,
    redirects.length > LIMITS.oldPaths &&
      `The site has ${formatCount(redirects.length)} old paths. Cloudflare Pages gives a 301 to the first ${formatCount(LIMITS.oldPaths)}; the rest use their redirect pages.`,
  ].filter((warning) => warning !== false);
}
