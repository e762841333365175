import type { SiteContent } from '../content/model';
import type { LinkTargets } from '../markdown/types';
import type { DescriptionLink } from '../openapi/load/description-links';
import { createProblemsAtLevel, type Cause, type Level, type Problem } from '../support/problem';
import { decodeUrl, splitUrl } from '../support/shared/url';
import { formatSuggestion } from '../support/suggest';
import { listReferenceAnchors } from './reference-anchors';

const OTHER_SITE: Cause = {
  key: 'root-relative link in a spec',
  fix: 'If the spec was written for another site, set "linkBase" in the "openapi" setting to the URL of that site.',
};

/**
 * Checks the paths and anchors that a spec's descriptions link to. A spec is often another team's, and written for
 * another site, so these never stop a build.
 */
export async function checkDescriptionLinks(
  links: DescriptionLink[],
  targets: LinkTargets,
  site: SiteContent,
): Promise<Problem[]> {
  const { brokenLinks, brokenAnchors } = site.settings.checks;
  async function checkLink({ url, target = url, ...at }: DescriptionLink): Promise<Problem[]> {
    const report = (level: Level, fix: string, sharedCause?: Cause): Problem[] =>
      createProblemsAtLevel(
        level === 'ignore' ? level : 'warn',
        at,
        `The link to "${url}" in this description is broken.${fix}`,
        sharedCause,
      );
    if (!target.startsWith('/')) return [];
    const { path, suffix } = splitUrl(target);
    const page = targets.page(path);
    if (!page) {
      const fix = formatSuggestion(path, targets.paths()) || ' Give a page of this site, or a full URL.';
      return targets.isGenerated(path) ? [] : report(brokenLinks, fix, OTHER_SITE);
    }
    const id = decodeUrl(/#(.+)/.exec(suffix)?.[1] ?? '');
    if (!id || !page.anchors || page.anchors.includes(id)) return [];
    if ((await listReferenceAnchors(site, site.routes.get(page.path))).includes(id)) return [];
    return report(brokenAnchors, ` That page has no heading "#${id}".`, { key: `${page.path}#${id}` });
  }
  return (await Promise.all(links.map(checkLink))).flat();
}
