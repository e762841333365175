import { usesAlgolia } from '../config/search';
import { buildIndex } from '../search/build-index';
import { createBundleFile, type BundleName } from '../search/bundles';
import { GENERATED_FILES } from '../site/urls';
import { listSearchScopes } from '../site/search-scopes';
import { listSearchPages } from '../search/records';
import { getIndexDirectory } from '../search/shared/scope';
import type { Site } from '../site/types';
import type { OutputFile } from '../support/output-file';
import type { OutputSource } from './types';

async function createIndexFiles(site: Site): Promise<OutputFile[]> {
  const pages = await listSearchPages(site);
  return site.locales.flatMap(({ name: locale }) =>
    listSearchScopes(site).flatMap(({ name: scope, tags: scopeTags }) => {
      const inScope = pages.filter(
        (page) => page.locale === locale && page.tags.some((tag) => scopeTags.includes(tag)),
      );
      const directory = getIndexDirectory(locale, scope);
      return [...buildIndex(inScope)].map(([name, content]) => ({ path: `${directory}/${name}`, content }));
    }),
  );
}

export const searchOutput: OutputSource = {
  serves: GENERATED_FILES.search,
  async files(site) {
    const { search } = site.settings;
    const modal: BundleName[] = ['modal.js', 'modal.css'];
    if (!usesAlgolia(search))
      return [...[...modal, 'worker.js' as const].map(createBundleFile), ...(await createIndexFiles(site))];
    const assistant: BundleName[] = search.assistantId ? ['ask-ai.js', 'ask-ai.css'] : [];
    return [...modal, ...assistant].map(createBundleFile);
  },
};
