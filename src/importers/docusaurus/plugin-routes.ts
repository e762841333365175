import { resolve } from 'node:path';
import { readText } from '../../init/file-system';
import { findModule } from '../core/modules';
import { stripBaseUrl } from '../core/old-urls';
import type { Options } from '../core/types';
import { runInProduction, loadModule } from './run-config';
import type { SourcePlugin, SourceSite } from './types';
import { isStub } from './value-origins';

const TARGET = /^(to|target|destination|redirect\w*|url|href)$/i;

/** Finds the redirect target in a route's data. */
function findRedirectTarget(value: unknown, key = 'to'): string | undefined {
  if (typeof value === 'string') return TARGET.test(key) && /^(\/|https?:)/.test(value) ? value : undefined;
  return Object.entries(Object(value) as object)
    .map(([name, inner]) => findRedirectTarget(inner, name))
    .find(Boolean);
}

/** Runs the two hooks in which a plugin adds routes, with actions that only record them. */
async function collectRoutes(
  create: (...args: unknown[]) => unknown,
  options: Options,
  site: SourceSite,
): Promise<Options[]> {
  const { root, config } = site;
  const context = { siteDir: root, siteConfig: config, baseUrl: config.baseUrl, i18n: config.i18n ?? {} };
  const plugin = (await create(context, options)) as Options;
  const routes: Options[] = [];
  const actions = {
    addRoute: (route: Options) => routes.push(route),
    // Returns the data instead of a file path, which a plugin only passes to `addRoute`.
    createData: async (_name: string, data: unknown) =>
      (typeof data === 'string' ? JSON.parse(data) : data) as unknown,
    setGlobalData() {},
  };
  await plugin.contentLoaded?.({ content: await plugin.loadContent?.(), actions });
  return routes;
}

async function addRoutes(plugin: SourcePlugin, site: SourceSite): Promise<void> {
  const { name, source, options } = plugin;
  const file =
    typeof source === 'string' && /^[./]|^\w:/.test(source) && findModule(resolve(site.root, source));
  const code = file ? readText(file) : typeof source === 'function' && !isStub(source) ? String(source) : '';
  if (!code.includes('addRoute')) return;
  const toSitePath = (path: string): string => stripBaseUrl(path, site.config.baseUrl);
  try {
    const create = (file ? loadModule(file, site.usedFiles) : source) as () => unknown;
    for (const { path, component, ...data } of await runInProduction(site.root, () =>
      collectRoutes(create, options, site),
    )) {
      const to = /redirect/i.test(`${component} ${name}`) ? findRedirectTarget(data) : undefined;
      site.removedPages.push({
        path: toSitePath(String(path)),
        to: to && toSitePath(to),
        origin: `the plugin ${name}`,
      });
    }
  } catch (error) {
    site.notes.push(
      `The pages of the plugin ${name}, which failed: ${(error as Error).message}. Find them with --urls.`,
    );
  }
}

/** Records the routes that the site's local plugins add, and the targets of those that are redirects. */
export async function addPluginRoutes(site: SourceSite): Promise<void> {
  for (const plugin of site.plugins) await addRoutes(plugin, site);
}
