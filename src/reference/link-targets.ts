import type { LinkTargets } from '../markdown/types';
import type { ApiModel, LocalizedApi, ReferenceProvider } from './provider';

/** The providers to ask, each with its models among `apis`. With no API, the first provider explains that. */
function groupByProvider(
  providers: ReferenceProvider[],
  apis: LocalizedApi[],
): { provider: ReferenceProvider; models: ApiModel[] }[] {
  if (apis.length === 0) return providers.slice(0, 1).map((provider) => ({ provider, models: [] }));
  return [...Map.groupBy(apis, ({ provider }) => provider)].map(([provider, group]) => ({
    provider,
    models: group.map(({ model }) => model),
  }));
}

const isMatch = (result: unknown): boolean => result !== undefined && !(result instanceof Error);

/** The first result that is a match, or else the first error. `results` is never empty. */
const selectResult = <T>(results: T[]): T => results.find(isMatch) ?? results.find(Boolean) ?? results[0]!;

/** Resolves `api:` links and embeds in `searched`. `2024.0/name` and `<id>/2024.0/name` select a version of `all`. */
export function createLinkTargets(
  providers: ReferenceProvider[],
  searched: LocalizedApi[],
  all: LocalizedApi[],
  pathPrefix: string,
): Pick<LinkTargets, 'operation' | 'embed'> {
  const versioned = all.flatMap((api) =>
    api.model.apiVersion ? { api, version: api.model.apiVersion.name } : [],
  );

  function parseVersionPrefix(raw: string): { apis: LocalizedApi[]; name: string } {
    for (const { api, version } of versioned) {
      if (raw.startsWith(`${version}/`)) {
        const apis = versioned.filter((other) => other.version === version).map((other) => other.api);
        return { apis, name: raw.slice(version.length + 1) };
      }
      const qualifier = `${api.model.id}/${version}/`;
      if (raw.startsWith(qualifier)) return { apis: [api], name: raw.slice(qualifier.length) };
    }
    return { apis: searched, name: raw };
  }

  const findOperation = (apis: LocalizedApi[], name: string): ReturnType<LinkTargets['operation']> =>
    selectResult(
      groupByProvider(providers, apis).map(({ provider, models }) =>
        provider.findOperation(models, name, pathPrefix),
      ),
    );

  function suggestOtherVersion(name: string): Error | undefined {
    const other = versioned.find(({ api }) => isMatch(findOperation([api], name)));
    if (!other) return undefined;
    const qualifiedName = `${other.version}/${name.replace(`${other.api.model.id}/`, '')}`;
    return new Error(
      `This version of the API has no operation "${name}". Version ${other.version} has: to name that one, write "${qualifiedName}".`,
    );
  }

  return {
    operation(raw) {
      const { apis, name } = parseVersionPrefix(raw.trim());
      const result = findOperation(apis, name);
      return result instanceof Error ? (suggestOtherVersion(name) ?? result) : result;
    },
    async embed(component, props) {
      const key = component === 'ApiOperation' ? 'id' : 'name';
      const raw = props[key];
      const { apis, name } =
        typeof raw === 'string' ? parseVersionPrefix(raw) : { apis: searched, name: raw };
      const results = groupByProvider(providers, apis).map(({ provider, models }) =>
        provider.renderEmbed(models, component, { ...props, [key]: name }, pathPrefix),
      );
      return selectResult(await Promise.all(results));
    },
  };
}
