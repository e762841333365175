import memoize from 'lodash/memoize.js';
import { computeDigest } from '../support/digest';
import { createTranslator } from '../support/shared/translator';
import { createLinkTargets } from './link-targets';
import type { ApiModel, LocalizedApi, ReferenceProvider } from './provider';
import type {
  ApiVersionPin,
  ReferenceLocale,
  ReferencePage,
  ReferenceScope,
  ReferenceView,
  Section,
} from './types';
import { listVersionChanges, listVersionLinks } from './versions';

/** A docs version, with the API version that it names. */
export interface PinnedVersion {
  name: string;
  api?: ApiVersionPin;
}

/** Each version of each API, translated where `locale` has a translation. */
function localizeApis(
  providers: ReferenceProvider[],
  { name, prefix, text }: ReferenceLocale,
): LocalizedApi[] {
  const originals = providers.flatMap((provider) =>
    provider.models.filter(({ locale }) => !locale).map((original) => ({ provider, original })),
  );
  return originals.map(({ provider, original }) => {
    const model = provider.models.find(({ key }) => key === `${original.key}~${name}`) ?? original;
    const { id, key, title, downloadPath } = model;
    const pages = provider.listPages(model, prefix);
    const isOnlyApi = originals.every((other) => other.original.id === id);
    const section: Section = {
      id,
      key,
      title,
      downloadPath,
      pages,
      label: model.settings.label ?? (isOnlyApi ? 'API Reference' : title),
      version: model.apiVersion,
      path: pages[0]?.path ?? '/',
      sidebarName: id === originals[0]?.original.id ? 'openApiSidebar' : `${id}Sidebar`,
      ...provider.createNavigation(model, prefix, createTranslator(text)),
    };
    return { provider, original, model, section };
  });
}

/** The version of each API that a scope has: that of its own section, else the pinned one, else the default. */
const selectVersions = (
  apis: LocalizedApi[],
  sectionKey: string | undefined,
  pin: ApiVersionPin | undefined,
): LocalizedApi[] =>
  [...Map.groupBy(apis, ({ model }) => model.id)].map(([id, versions]) => {
    const pinnedName = typeof pin === 'string' ? pin : pin?.[id];
    return (
      versions.find(({ model }) => model.key === sectionKey) ??
      versions.find(({ model }) => pinnedName && model.apiVersion?.name === pinnedName) ??
      versions[0]!
    );
  });

export interface ScopedView {
  view: ReferenceView;
  /** The models that links in the scope are resolved against, in order. */
  models: ApiModel[];
}

/** Returns a function that creates the view of one scope. The first of `locales` is the default. */
export function createViewFactory(
  providers: ReferenceProvider[],
  locales: ReferenceLocale[],
  docsVersions: PinnedVersion[],
): (scope: ReferenceScope) => ScopedView {
  const digest = computeDigest(providers.flatMap(({ models }) => models.map((model) => model.digest)));
  const isPublished = ({ locale }: ApiModel): boolean =>
    !locale || locales.slice(1).some(({ name }) => name === locale);
  const files = providers.flatMap((provider) => provider.listFiles(provider.models.filter(isPublished)));
  const getLocale = memoize((name: string) => {
    const locale = locales.find((candidate) => candidate.name === name) ?? { name, prefix: '', text: {} };
    const apis = localizeApis(providers, locale);
    const pagesByKey = new Map(
      apis.flatMap((api) => api.section.pages.map((page) => [page.key, { page, api }])),
    );
    return { apis, pagesByKey, pathPrefix: locale.prefix };
  });

  return (scope) => {
    const { apis, pagesByKey, pathPrefix } = getLocale(scope.locale);
    const selected = selectVersions(
      apis,
      scope.section,
      docsVersions.find(({ name }) => name === scope.version)?.api,
    );
    const listVersions = (id: string | undefined): LocalizedApi[] =>
      apis.filter(({ model }) => model.id === id);
    // One file of prose serves every version, so what its own version lacks is looked up in the others.
    const current = apis.filter(({ model }) => model.key === scope.section);
    const searched = [...new Set([...current, ...selected, ...listVersions(current[0]?.model.id)])];

    function compareVersions<T>(
      key: string,
      compare: (page: ReferencePage, newestFirst: LocalizedApi[]) => T[],
    ): T[] {
      const found = pagesByKey.get(key);
      if (!found?.api.section.version) return [];
      const isUnreleased = ({ section }: LocalizedApi): number =>
        Number(section.version?.standing === 'newer');
      return compare(
        found.page,
        listVersions(found.api.model.id).sort((a, b) => isUnreleased(b) - isUnreleased(a)),
      );
    }

    const view: ReferenceView = {
      digest,
      files,
      sections: selected.map(({ section }) => section),
      allSections: apis.map(({ section }) => section),
      page: (key) => pagesByKey.get(key)?.page,
      versions: (key) => compareVersions(key, listVersionLinks),
      changes: (key) => compareVersions(key, listVersionChanges),
      ...createLinkTargets(providers, searched, apis, pathPrefix),
      async markdown(key, toAbsoluteUrl, prose = []) {
        const found = pagesByKey.get(key);
        return found?.api.provider.renderMarkdown(found.api.model, found.page, toAbsoluteUrl, prose);
      },
      async anchors(key) {
        const found = pagesByKey.get(key);
        return found ? found.api.provider.listAnchors(found.api.model, found.page) : [];
      },
      release(release) {
        const options = { pathPrefix, isOnlyApi: searched.length === 1 };
        const parts = searched.map(({ provider, model }) => provider.renderRelease(model, release, options));
        return {
          tree: parts.flatMap(({ tree }) => tree),
          headings: parts.flatMap(({ headings }) => headings),
          operations: parts.flatMap(({ operations }) => operations),
        };
      },
    };
    return { view, models: searched.map(({ model }) => model) };
  };
}
