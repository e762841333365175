import { resolveApiConfigs } from '../openapi/model/api-config';
import type { SiteContent } from '../content/model';
import { createError, createWarning, type Location, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';

/** A docs version that names an API version which does not exist. */
function checkPinnedApiVersions(site: SiteContent): Problem[] {
  const { settings } = site;
  const known = resolveApiConfigs(settings.openapi ?? [], settings).filter(({ apiVersion }) => apiVersion);
  return settings.docs.versions.flatMap(({ api = {} }, index) =>
    (typeof api === 'string' ? [['', api] as const] : Object.entries(api)).flatMap(([id, name]) => {
      const names = known.flatMap((config) =>
        id && config.id !== id ? [] : (config.apiVersion?.name ?? []),
      );
      if (names.includes(name)) return [];
      const ids = known.map((config) => config.id);
      const fix = names.length
        ? formatSuggestion(name, names) || ` Use one of ${[...new Set(names)].join(', ')}.`
        : formatSuggestion(id, ids) || ' List its "versions" in the "openapi" setting.';
      const at = site.locateSetting(['docs', 'versions', index, 'api', ...(id ? [id] : [])]);
      return createError(at, `${id ? `The API "${id}"` : 'The API'} has no version "${name}".${fix}`);
    }),
  );
}

/** A translated spec that no page would show. */
function checkSpecLocales(site: SiteContent): Problem[] {
  const [main, ...others] = site.locales.map(({ name }) => name);
  const apis = site.settings.openapi ?? [];
  return apis.flatMap((api, index) =>
    (api.versions ?? [api]).flatMap(({ locales }, at) =>
      Object.keys(locales)
        .filter((name) => !others.includes(name))
        .map((name) => {
          const rest = [...(api.versions ? ['versions', at] : []), 'locales', name];
          // One API may be written without a list around it.
          const keyPaths = [
            ['openapi', index, ...rest],
            ...(apis.length === 1 ? [['openapi', ...rest]] : []),
          ];
          const [location] = keyPaths.map(site.locateSetting).sort((a, b) => b.line - a.line);
          const reason =
            name === main
              ? `"${name}" is the default locale. Make this file the "spec", or change i18n.defaultLocale.`
              : `the site has no locale "${name}".${formatSuggestion(name, others) || ' Name it like fr or pt-BR, and add it to i18n.locales if you list them.'}`;
          return createWarning(location as Location, `This translation is not shown, because ${reason}`);
        }),
    ),
  );
}

export const checkApiSettings = (site: SiteContent): Problem[] => [
  ...checkPinnedApiVersions(site),
  ...checkSpecLocales(site),
];
