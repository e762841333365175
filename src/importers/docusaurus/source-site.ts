import { join, posix, resolve } from 'node:path';
import omitBy from 'lodash/omitBy';
import { RESERVED_DIRECTORIES } from '../../config/docs';
import { isInside, toRelativeName, readJsonFile } from '../../init/file-system';
import { InputError } from '../../support/problem';
import { findModule } from '../core/modules';
import { markAsRead, trackReads } from '../core/track-reads';
import type { ImportState, Options } from '../core/types';
import { getInfoPath } from './api-paths';
import { runConfig } from './run-config';
import type { AreaSection, Section, SourceApi, SourcePlugin, SourceSite } from './types';
import { getOrigin } from './value-origins';

/** The plugin that each option of the classic preset configures, where the names differ. */
const PRESET_PLUGINS: Record<string, string> = {
  docs: 'content-docs',
  blog: 'content-blog',
  pages: 'content-pages',
  theme: 'classic',
  gtag: 'google-gtag',
  googleAnalytics: 'google-analytics',
  googleTagManager: 'google-tag-manager',
};

function parsePluginEntries(list: unknown, root: string): SourcePlugin[] {
  return (Array.isArray(list) ? list : []).filter(Boolean).map((entry) => {
    const [source, options] = Array.isArray(entry) ? entry : [entry];
    const fullName: string =
      typeof source === 'string' ? source : (getOrigin(source)?.source ?? (source.name || '(a function)'));
    const name = (isInside(root, resolve('/', fullName)) ? toRelativeName(root, fullName) : fullName).replace(
      /^(@docusaurus\/|docusaurus-)(plugin|theme|preset)-/,
      '',
    );
    return { name, source, options: trackReads(options ?? {}) };
  });
}

function listPlugins(config: Options, root: string): SourcePlugin[] {
  const [presets = [], ...others] = ['presets', 'plugins', 'themes'].map((key) =>
    parsePluginEntries(config[key], root),
  );
  const fromPresets = presets.flatMap((preset) => {
    if (preset.name !== 'classic') return [preset];
    return Object.entries({ docs: {}, blog: {}, pages: {}, ...preset.options })
      .filter(([, options]) => options)
      .map(([key, options]) => ({
        name: PRESET_PLUGINS[key] ?? key,
        options: trackReads(options as Options),
        source: undefined,
      }));
  });
  return [...fromPresets, ...others.flat()];
}

function listApis(root: string, plugins: Options[], listSections: Section[], notes: string[]): SourceApi[] {
  function readApi(id: string, options: Options, parent?: SourceApi['parent']): SourceApi[] {
    const outputDir = resolve(root, String(options.outputDir));
    const docs = listSections.find(({ directory }) => isInside(directory, outputDir));
    if (!docs) {
      notes.push(`The API "${id}": its outputDir is in no docs directory. Add its spec under "openapi".`);
      return [];
    }
    markAsRead(options, 'baseUrl', 'downloadUrl', 'sidebarOptions', 'showSchemas');
    const directory = toRelativeName(docs.directory, outputDir);
    const baseApi = {
      id,
      options,
      docs,
      directory,
      path: posix.join(docs.path, directory),
      indexPaths: [],
      parent,
    };
    const api = { ...baseApi, infoPath: getInfoPath(root, baseApi) };
    const versions = Object.entries<Options>(options.versions ?? {});
    return [api, ...versions.flatMap(([name, value]) => readApi(`${id}-${name}`, value, { api, name }))];
  }
  for (const plugin of plugins) markAsRead(plugin, 'id', 'docsPluginId');
  return plugins.flatMap((plugin) =>
    Object.entries<Options>(plugin.config ?? {}).flatMap(([id, options]) => readApi(id, options)),
  );
}

export function readJson(file: string, { usedFiles }: Pick<ImportState, 'usedFiles'>): Options | undefined {
  usedFiles.add(file);
  return readJsonFile(file);
}

/** `versions.json`, or `ops_versions.json` for the docs plugin whose id is `ops`. */
export const getVersionedName = ({ options: { id = 'default' } }: Section, name: string): string =>
  id === 'default' ? name : `${id}_${name}`;

export const getVersionDirectory = (root: string, docs: Section, version: string): string =>
  join(root, getVersionedName(docs, 'versioned_docs'), `version-${version}`);

export const isCurrentVersionPublished = ({
  includeCurrentVersion = true,
  onlyIncludeVersions = ['current'],
}: Options): boolean => includeCurrentVersion && onlyIncludeVersions.includes('current');

function listFrozenVersions(docs: Section, root: string, state: ImportState): string[] {
  const { disableVersioning, onlyIncludeVersions } = docs.options;
  const names = disableVersioning ? [] : readJson(join(root, getVersionedName(docs, 'versions.json')), state);
  return Object.values<string>(names ?? []).filter((name) => onlyIncludeVersions?.includes(name) ?? true);
}

/** An area has no versions, so each version of a further docs plugin is a separate area. */
function listAreas(docs: Section, root: string, state: ImportState): AreaSection[] {
  const { options } = docs;
  const frozen = listFrozenVersions(docs, root, state);
  const names = [...frozen, ...(isCurrentVersionPublished(options) ? ['current'] : [])];
  const latest: string = options.lastVersion ?? names[0];
  const id = String(options.id).replace(RESERVED_DIRECTORIES, '$1-docs');
  return names.map((name) => {
    const version = name === 'current' ? undefined : name;
    const { label = version ?? 'next', path = name === latest ? '' : (version ?? 'next') } =
      options.versions?.[name] ?? {};
    return {
      options,
      version,
      path: posix.resolve(docs.path, `./${path}`),
      ...(name === latest ? { id } : { id: `${id}-${name.replace(/\W/g, '-')}`, label: `${id} ${label}` }),
      directory: version ? getVersionDirectory(root, docs, version) : docs.directory,
    };
  });
}

export async function readSourceSite(state: ImportState): Promise<SourceSite> {
  const { root } = state;
  const configFile = findModule(join(root, 'docusaurus.config'));
  if (!configFile) {
    throw new InputError(
      `${root} has no docusaurus.config.js or .ts. Pass the directory that contains that file.`,
    );
  }
  const {
    presets,
    plugins: pluginEntries,
    themes,
    ...rawConfig
  }: Options = await runConfig(root, configFile, state.usedFiles);
  const plugins = listPlugins({ presets, plugins: pluginEntries, themes }, root);
  const usedPlugins = new Set<SourcePlugin>();
  const plugin = (name: string): Options[] =>
    plugins.filter((item) => item.name === name && usedPlugins.add(item)).map(({ options }) => options);

  const listSections = (name: string, directory: string, path: string): Section[] =>
    plugin(name)
      .toSorted(
        (a, b) => Number((a.id ?? 'default') !== 'default') - Number((b.id ?? 'default') !== 'default'),
      )
      .map((options) => ({
        directory: resolve(root, options.path ?? directory),
        path: posix.resolve('/', options.routeBasePath ?? path),
        options,
      }));
  const [docs, ...furtherDocs] = listSections('content-docs', 'docs', 'docs');
  const [blog, ...otherBlogs] = listSections('content-blog', 'blog', 'blog');
  const [pages, ...otherPages] = listSections('content-pages', 'src/pages', '/');
  for (const { directory } of [...otherBlogs, ...otherPages]) {
    state.notes.push(
      `${toRelativeName(root, directory)}: a site has one blog and one directory of pages. Move its files into those.`,
    );
  }

  const otherDocs = furtherDocs.flatMap((item) => listAreas(item, root, state));
  const manifest = readJson(join(root, 'package.json'), state);
  return {
    ...state,
    docs,
    otherDocs,
    blog,
    pages,
    plugins,
    usedPlugins,
    getPluginOptions: plugin,
    baseUrl: rawConfig.baseUrl,
    config: trackReads(rawConfig),
    // A Docusaurus plugin or theme cannot run in the new site.
    dependencies: omitBy<string>({ ...manifest?.devDependencies, ...manifest?.dependencies }, (_, name) =>
      name.includes('docusaurus'),
    ),
    versions: docs ? listFrozenVersions(docs, root, state) : [],
    apis: listApis(root, plugin('openapi-docs'), [docs ?? [], otherDocs].flat(), state.notes),
  };
}
