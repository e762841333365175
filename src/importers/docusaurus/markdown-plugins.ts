import { isAbsolute } from 'node:path';
import isEqual from 'lodash/isEqual';
import kebabCase from 'lodash/kebabCase';
import uniqWith from 'lodash/uniqWith';
import type { NewFiles } from '../../init/new-files';
import type { Copier } from '../core/copier';
import { canInstall, addDependency } from '../core/packages';
import { peekValue, markAsRead } from '../core/track-reads';
import type { Options } from '../core/types';
import type { SourceSite } from './types';
import { getOrigin } from './value-origins';

const MATHS = /^(remark-math|rehype-katex|rehype-mathjax)\b/;
const BUILT_IN = /npm2yarn|remark-plugin-tab-blocks|^remark-gfm$/;

/**
 * Returns the `markdown` setting, from the plugins of the docs, the blog and the pages. Refbook runs each on all
 * three.
 */
export function convertMarkdown(
  site: SourceSite,
  files: NewFiles,
  { copy, findUnsupportedImport }: Copier,
): Options {
  const sections = [site.docs, ...site.otherDocs, site.blog, site.pages].flatMap(
    (item) => item?.options ?? [],
  );
  let math: true | undefined;

  function convertPlugin(entry: unknown, key: string): unknown[] {
    const [plugin, ...entryOptions] = [entry].flat() as unknown[];
    const { source, member, calledWith = entryOptions } = getOrigin(plugin) ?? {};
    const skipPlugin = (reason: string): [] => {
      const name = source ?? (typeof plugin === 'function' && plugin.name);
      site.notes.push(`The Markdown plugin ${name || `in ${key}`}: ${reason}, and list it under "markdown".`);
      return [];
    };
    if (!source || /docusaurus\.config\.\w+$/.test(source))
      return skipPlugin('it is defined in the config. Move it to a file');
    if (MATHS.test(source)) math = true;
    if (MATHS.test(source) || BUILT_IN.test(source)) return [];
    const unsupportedImport = isAbsolute(source)
      ? findUnsupportedImport(source)
      : canInstall(site, source)
        ? undefined
        : source;
    if (unsupportedImport)
      return skipPlugin(
        `it needs ${unsupportedImport}, which cannot be installed with the site. Replace that`,
      );
    const options: unknown = JSON.parse(JSON.stringify(calledWith));
    if (
      !isEqual(options, calledWith) ||
      JSON.stringify(options).includes(JSON.stringify(site.root).slice(1, -1))
    )
      return skipPlugin(
        'its options contain code, or a path in the old site. Call it from a plugin of your own',
      );
    if (!isAbsolute(source)) addDependency(site, source);
    let name = isAbsolute(source) ? `./${copy(source)}` : source;
    if (member) {
      const wrapper = `markdown-plugins/${kebabCase(member)}.mjs`;
      files.set(wrapper, `export { ${member} as default } from '${name.replace(/^\.\//, '../')}';\n`);
      name = `./${wrapper}`;
    }
    return [calledWith.length > 0 ? [name, ...calledWith] : name];
  }

  function convertPlugins(kind: 'Remark' | 'Rehype'): unknown[] | undefined {
    const keys = [`beforeDefault${kind}Plugins`, `${kind.toLowerCase()}Plugins`];
    const plugins = sections.flatMap((options) => {
      markAsRead(options, ...keys);
      return keys.flatMap((key) =>
        ((peekValue(options, key) ?? []) as unknown[])
          .filter(Boolean)
          .flatMap((item) => convertPlugin(item, key)),
      );
    });
    return plugins.length > 0 ? uniqWith(plugins, isEqual) : undefined;
  }

  const remarkPlugins = convertPlugins('Remark');
  const rehypePlugins = convertPlugins('Rehype');
  return { math, remarkPlugins, rehypePlugins };
}
