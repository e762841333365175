// Each patch against the part of Gatsby that it relies on. slow/rebuild.test.js sees their effects in real builds.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simplifyWebpackCache } from '../../../src/gatsby/patches/webpack-cache';
import { createLinkedQueriesPlugin } from '../../../src/gatsby/patches/linked-queries';
import { computeQueryHash } from '../../../src/gatsby/patches/runtime';
import { setShadowRoot } from '../../../src/gatsby/patches/shadow-root';
import { invalidateCache, disableInternalPlugins } from '../../../src/gatsby/patches/store';
import { resolveInGatsby } from '../../../src/support/require-package';
import { createTempDirectory } from '../../support/directories';
import { ROOT } from '../../support/sites';

const readGatsbySource = (name) => readFileSync(require.resolve(`gatsby/${name}`), 'utf8');

/** What `code` prints in a Node of its own, where `patch` is a module of patches/. */
const runWithPatch = (name, code) =>
  spawnSync(
    process.execPath,
    ['-e', `const patch = require('./scripts/load-source').loadSource('gatsby/patches/${name}'); ${code}`],
    { cwd: ROOT, encoding: 'utf8', env: { ...process.env, GATSBY_LOGGER: 'yurnalist' } },
  ).output.join('');

test.each(['gatsby', 'gatsby-plugin-mdx'])('%s is pinned to the version that is tested', (name) => {
  const { dependencies, peerDependencies } = require('../../../package.json');
  expect({ ...dependencies, ...peerDependencies }[name]).toBe(require(`${name}/package.json`).version);
});

describe('patchStartup', () => {
  const runAfterStartup = (code) =>
    runWithPatch(
      'fast-startup',
      `patch.patchStartup(); require('gatsby/dist/commands/build'); ${code}`,
    ).trim();

  test('loads what is seldom used only when it is used', () => {
    const printed = runAfterStartup(`
      const loaded = () => ['autoprefixer', 'express', 'engine.io', 'axios'].filter((name) => require.cache[require.resolve(name)]);
      const before = loaded();
      const config = require('gatsby/dist/utils/webpack.config').default;
      console.log(JSON.stringify([before, typeof config, loaded()]));`);
    expect(JSON.parse(printed)).toEqual([[], 'function', ['autoprefixer']]);
  });

  test('starts no Parcel, and looks for no adapter', () => {
    const printed = runAfterStartup(`
      Promise.all([
        require('gatsby/dist/utils/parcel/compile-gatsby-files').compileGatsbyFiles(),
        require('gatsby/dist/utils/adapter/init').getAdapterInit(),
      ]).then((results) => console.log(results, require.resolve('axios') in require.cache));`);
    expect(printed).toBe('[ undefined, undefined ] false');
    expect(readGatsbySource('dist/services/initialize.js')).toContain(
      '(0, _compileGatsbyFiles.compileGatsbyFiles)(',
    );
    expect(readGatsbySource('dist/utils/adapter/manager.js')).toContain('(0, _init.getAdapterInit)(');
  });
});

describe("Gatsby's workers", () => {
  // A worker inherits Node's arguments, and so would run this script again.
  const script = `
    process.execArgv = [];
    patch.restrictWorkersToHtml(500, () => undefined);
    const pool = require('gatsby/dist/utils/worker/pool').create();
    const tasks = ['renderHTMLProd', 'renderSlices', 'runQueries'].filter((name) => name in pool.single);
    console.log(JSON.stringify([pool.getWorkerInfo().length, tasks, require('gatsby-core-utils').cpuCoreCount()]));
    pool.end();`;

  test.each([
    ['only render, and the main process runs the queries', '', [1, ['renderHTMLProd', 'renderSlices'], 1]],
    [
      'are left alone where the user gives their number',
      '2',
      [1, ['renderHTMLProd', 'renderSlices', 'runQueries'], 2],
    ],
  ])('%s', (_, count, expected) => {
    const printed = runWithPatch('html-workers', `process.env.GATSBY_CPU_COUNT = '${count}'; ${script}`);
    expect(JSON.parse(printed)).toEqual(expected);
  });

  test('are started, set up and passed over as the patch expects', () => {
    expect(readGatsbySource('dist/services/initialize.js')).toMatch(/`onPreInit`[^]*WorkerPool\.create\(\)/);
    expect(readGatsbySource('dist/bootstrap/index.js').match(/(?<=workerPool\.all\.)\w+/g)).toEqual([
      'loadConfigAndPlugins',
      'buildSchema',
    ]);
    expect(readGatsbySource('dist/commands/build.js')).toMatch(
      /cpuCoreCount\)\(\) === 1\) \{[^]*?runPageQueries/,
    );
    expect(readGatsbySource('dist/commands/build-html.js')).toContain('workerPool.single.renderHTMLProd');
  });
});

test('the two webpack steps are looked up when they are called, so they can be replaced', () => {
  expect(readGatsbySource('dist/commands/build.js')).toContain(
    '(0, _buildJavascript.buildProductionBundle)(',
  );
  expect(readGatsbySource('dist/commands/build.js')).toContain('(0, _buildHtml.buildRenderer)(');
  expect(readGatsbySource('dist/commands/build.js')).toContain('(0, _pageMode.preparePageTemplateConfigs)(');
});

test.each(['functions', 'partytown'])(
  'a plugin with no listed hooks is not run, which turns %s off',
  (name) => {
    const manifest = require(`gatsby/dist/internal-plugins/${name}/package.json`);
    const flattenedPlugins = [manifest, { name: 'other' }].map((plugin) => ({
      ...plugin,
      nodeAPIs: ['onPreBootstrap'],
    }));
    disableInternalPlugins({ getState: () => ({ flattenedPlugins }) }, [name]);
    expect(flattenedPlugins.map(({ nodeAPIs }) => nodeAPIs)).toEqual([[], ['onPreBootstrap']]);
    expect(readGatsbySource('dist/utils/api-runner-node.js')).toContain('plugin.nodeAPIs.includes(api)');
  },
);

test("a static query's hash is the one that Gatsby's Babel plugin computes", () => {
  const text = 'query Title {\n  site { id, port } # comment\n}';
  const { code } = require('@babel/core').transformSync(
    `import { graphql, useStaticQuery } from 'gatsby'; useStaticQuery(graphql\`${text}\`);`,
    { configFile: false, plugins: [require.resolve('babel-plugin-remove-graphql-queries')] },
  );
  expect(code).toContain(`/${computeQueryHash(text)}.json`);
});

test("Gatsby empties its cache when, after onPreInit, it has no hash of the last build's plugins", () => {
  const { statusReducer } = require('gatsby/dist/redux/reducers/status');
  const status = statusReducer(undefined, { type: 'UPDATE_PLUGINS_HASH', payload: 'last' });
  invalidateCache({ getState: () => ({ status }) });
  expect(Object.values(status)).not.toContain('last');
  expect(readGatsbySource('dist/services/initialize.js')).toMatch(
    /`onPreInit`[^]*status\.PLUGINS_HASH[^]*if \(!oldPluginsHash \|\|[^]*DELETE_CACHE/,
  );
});

test("the reporter drops Gatsby's advice about our templates, and keeps the rest", () => {
  const wording = /`(The GraphQL query in the non-page.*)`/.exec(
    readGatsbySource('dist/query/query-watcher.js'),
  )[1];
  const advice = [join(ROOT, 'src/templates/post.tsx'), '/site/mine.tsx'].map((file) =>
    wording.replace('${component}', file),
  );
  const printed = runWithPatch(
    'reporter',
    `patch.suppressThemeWarnings(); ${JSON.stringify(advice)}.forEach((text) => require('gatsby-cli/lib/reporter').warn(text));`,
  );
  expect(printed.match(/\w+\.tsx/g)).toEqual(['mine.tsx']);
});

test("Gatsby's resolver finds a shadow in the site's directory", () => {
  const Shadowing = require('gatsby/dist/internal-plugins/webpack-theme-component-shadowing');
  const root = createTempDirectory({ 'src/theme/Footer.js': '' });
  const theme = { themeName: 'theme', themeDir: '/theme' };
  const resolver = new Shadowing({ projectRoot: join(root, '.refbook/build'), themes: [theme] });
  setShadowRoot(root, { resolve: { plugins: [resolver] } });
  expect(
    resolver.resolveComponentPath({ theme, component: 'Footer.js', originalRequestComponent: 'Footer' }),
  ).toBe(join(root, 'src/theme/Footer.js'));
});

test('Gatsby pairs components with modules by their paths, while the plugin has replaced them', () => {
  const mapper = readGatsbySource('dist/utils/webpack/plugins/static-query-mapper.js');
  expect(mapper).toContain('compiler.hooks.finishMake.tap');
  expect(mapper).toContain('webpackModule.resource');
  const finishMake = new (require('tapable').SyncHook)(['compilation']);
  const module = { resource: '/site/src/a.js' };
  const seen = [];
  finishMake.tap('mapper', () => seen.push(module.resource));
  createLinkedQueriesPlugin('/site', '/site/.refbook/build')({ hooks: { finishMake } });
  finishMake.call({ modules: [module] });
  expect([...seen, module.resource]).toEqual(['/site/.refbook/build/src/a.js', '/site/src/a.js']);
});

test("webpack's cache traces nothing, and follows the text of each gatsby-node", () => {
  const createCache = (text) => {
    const config = [join(createTempDirectory({ 'gatsby-node.js': text }), 'gatsby-node.js')];
    const cache = { type: 'filesystem', buildDependencies: { config } };
    simplifyWebpackCache({ cache, plugins: [] });
    return cache;
  };
  expect(Object.values(createCache('a').buildDependencies).flat()).toEqual([]);
  expect(createCache('a').version).toBe(createCache('a').version);
  expect(createCache('a').version).not.toBe(createCache('b').version);
  expect(readGatsbySource('dist/utils/webpack.config.js')).toMatch(
    /type: `filesystem`,[^}]*config: \[__filename, \.\.\.pluginsPaths\]/,
  );
});

test("Gatsby's links and its navigate() go through the global that browser/navigation.ts wraps", () => {
  expect(readGatsbySource('cache-dir/navigation.js')).toContain('window.___navigate = ');
  expect(readFileSync(resolveInGatsby('gatsby-link'), 'utf8')).toContain('window.___navigate(');
});
