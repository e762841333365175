import { formatSettingNote } from '../core/report';
import { listUnreadKeys } from '../core/track-reads';
import type { SourceSite } from './types';

/** Plugins whose features are built into Refbook, whatever their options. */
const BUILT_IN = /^(mermaid|svgr|debug|search-algolia|ideal-image|image-zoom|.*(search-local|lunr-search))$/;

const SETTING_FIXES: [keyPath: RegExp, fix: string][] = [
  [/^trailingSlash$/, 'URLs have no trailing slash here. The old ones still lead to their pages.'],
  [/prism/, "Every language is highlighted, in the design tokens' colours. Change those in theme.customCss."],
  [/^markdown\.format$/, 'A .md file is MDX here, and invalid MDX in it is shown as text.'],
  [/editUrl$/, 'Set docs.editUrl to the URL of the directory that contains content/.'],
  [/^clientModules/, 'Import each module from a gatsby-browser.js.'],
];

export const getSettingFix = (keyPath: string): string | undefined =>
  SETTING_FIXES.find(([pattern]) => pattern.test(keyPath))?.[1];

export const describeUnusedFile = (name: string): string | undefined =>
  name.startsWith('src/theme/')
    ? `The swizzled ${name}. Shadow the matching component, or put what it adds in content/slots.tsx.`
    : undefined;

export function listUnusedConfig({ config, plugins, usedPlugins }: SourceSite): string[] {
  const unusedPlugins = plugins.filter((plugin) => !usedPlugins.has(plugin) && !BUILT_IN.test(plugin.name));
  const unreadPluginKeys = plugins
    .filter((plugin) => usedPlugins.has(plugin))
    .flatMap(({ name, options }) => listUnreadKeys(options, name.replace(/^content-/, '')));
  return [
    ...unusedPlugins.map(
      ({ name }) =>
        `The plugin ${name}. If you need what it does, find a Gatsby plugin for it, or add its tags under "head".`,
    ),
    ...[...listUnreadKeys(config, ''), ...unreadPluginKeys].map((keyPath) =>
      formatSettingNote(keyPath, getSettingFix(keyPath)),
    ),
  ];
}
