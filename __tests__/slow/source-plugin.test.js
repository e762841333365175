import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createUserEnv } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { ROOT } from '../support/sites';

const manual = readFileSync(join(ROOT, 'docs/source-plugin.md'), 'utf8');
const getManualBlock = (language) => new RegExp(`\`\`\`${language}.*\n([^]*?)\`\`\``).exec(manual)[1];

const HEAD = 'openapi: 3.1.0\ninfo: {title: Pets, version: 1.0.0}\npaths:\n';

test("the manual's site has the specs' nodes, and nothing of the theme", () => {
  const site = createTempDirectory({
    'package.json': '{ "name": "bare", "private": true, "dependencies": { "gatsby": "5" } }',
    'gatsby-config.js': getManualBlock('js'),
    // Exits before webpack, which this test does not need.
    'gatsby-node.js': `exports.createPages = async ({ graphql }) => {
      const results = [await graphql(\`${getManualBlock('graphql')}\`), await graphql('{ allSitePlugin { nodes { name } } }')];
      require('fs').writeFileSync('results.json', JSON.stringify(results));
      process.exit(0);
    };`,
    'specs/pets.yaml': `${HEAD}  /pets: {get: {parameters: [{$ref: limit.yaml}]}}`,
    'specs/limit.yaml': '{name: limit, in: query, schema: {type: integer}}',
    'specs/shop.yaml': `${HEAD}  /orders: {post: {sumary: Order}}`,
  });
  mkdirSync(join(site, 'node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules')))
    symlinkSync(join(ROOT, 'node_modules', name), join(site, 'node_modules', name));
  symlinkSync(ROOT, join(site, 'node_modules/gatsby-theme-refbook'));
  const env = createUserEnv({ GATSBY_TELEMETRY_DISABLED: '1', GATSBY_CPU_COUNT: '1' });
  const runCommand = (...args) => spawnSync(process.execPath, args, { cwd: site, env, encoding: 'utf8' });
  // The command compiles the package where that is stale.
  runCommand(join(ROOT, 'bin/refbook.js'), '--version');
  const { stdout, stderr } = runCommand('node_modules/gatsby/cli.js', 'build');

  expect(stdout + stderr).toContain('specs/shop.yaml:4: warning: "sumary" is not a field');
  const [operations, plugins] = JSON.parse(readFileSync(join(site, 'results.json'), 'utf8'));
  expect(operations.data.allApiOperation.nodes).toEqual([
    {
      method: 'GET',
      path: '/pets',
      pagePath: '/docs/api-reference/get-pets',
      spec: { apiId: 'pets' },
      parameters: [{ name: 'limit', type: 'integer' }],
    },
    {
      method: 'POST',
      path: '/orders',
      pagePath: '/docs/store/post-orders',
      spec: { apiId: 'store' },
      parameters: [],
    },
  ]);
  const names = plugins.data.allSitePlugin.nodes.map(({ name }) => name);
  expect(names.filter((name) => /refbook|mdx|openapi/.test(name))).toEqual(['gatsby-source-openapi']);
}, 120_000);
