import { randomUUID } from 'node:crypto';
import type { LoadedSettings } from '../config/load-settings';
import type { ContentContext } from '../content/sources';
import type { Extensions, SitePlugin } from '../markdown/types';
import { computeDigest } from '../support/digest';
import { createError } from '../support/problem';
import { readComponentsFile } from './component-files';

/** A plugin may read any file, so its results are cached only for the life of the process. */
const PROCESS_KEY = randomUUID();

/** What the site adds to Markdown: its plugins and its components. One that cannot be loaded is reported and omitted. */
export async function readExtensions(
  context: ContentContext,
  { file, getLine }: LoadedSettings,
): Promise<Extensions> {
  const cacheKeys: unknown[] = [];
  const sources: string[] = [];

  async function loadPlugins(key: 'remarkPlugins' | 'rehypePlugins'): Promise<SitePlugin[]> {
    const plugins: SitePlugin[] = [];
    for (const [index, entry] of context.settings.markdown[key].entries()) {
      const [name, ...options] = typeof entry === 'string' ? [entry] : entry;
      const [{ loadPlugin }, { attachPlugin }] = await Promise.all([
        import('../markdown/plugins/load'),
        import('../markdown/plugins/run'),
      ]);
      if (name.startsWith('.')) sources.push(context.files.absolute(name));
      try {
        const loaded = await loadPlugin(name, context.files);
        sources.push(...loaded.sources);
        const plugin = { name, value: loaded.value, options };
        attachPlugin(plugin);
        plugins.push(plugin);
        cacheKeys.push([PROCESS_KEY, key, loaded.digest, options]);
      } catch (error) {
        const reason = String((error as Error).message ?? error).replace(/data:text\/javascript;\S+/g, name);
        context.report(
          createError(
            { file, line: getLine(['markdown', key, index]) },
            `The plugin ${name} cannot be loaded. ${reason}`,
          ),
        );
      }
    }
    return plugins;
  }

  const remark = await loadPlugins('remarkPlugins');
  const rehype = await loadPlugins('rehypePlugins');
  const { file: componentsFile, names: components = [] } = (await readComponentsFile(context)) ?? {};
  return {
    remark,
    rehype,
    components,
    componentsFile,
    sources,
    digest: computeDigest([cacheKeys, components]),
  };
}
