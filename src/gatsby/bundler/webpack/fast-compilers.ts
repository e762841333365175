import { readFileSync } from 'node:fs';
import type { Configuration, RuleSetRule, RuleSetUseItem } from 'webpack';
import { requireFromPackage, requireInGatsby } from '../../../support/require-package';
import { BROWSER_TARGETS } from '../browser-target';

type Request = { resource?: string; realResource?: string; resourceQuery?: string };

/** Only Babel can take a query out of a file, or split a page's template from its head. */
function needsBabel({ realResource = '', resourceQuery }: Request): boolean {
  if (resourceQuery || !realResource) return true;
  return /\bgraphql\s*`|\bStaticImage\b/.test(readFileSync(realResource, 'utf8'));
}

function withEsbuild(rule: RuleSetRule): RuleSetRule {
  const { use, test } = rule;
  if (typeof use !== 'function' || !(test instanceof RegExp) || !test.test('a.tsx') || rule.resourceQuery)
    return rule;
  // Gatsby's rule and gatsby-plugin-typescript's both match TypeScript, and one pass is enough.
  const isGeneral = test.test('a.js');
  return {
    ...rule,
    ...(isGeneral && { test: /\.(js|mjs|jsx)$/ }),
    use: (request: Request): RuleSetUseItem[] => {
      if (needsBabel(request)) return use(request as Parameters<typeof use>[0]) as RuleSetUseItem[];
      const loader = isGeneral ? 'jsx' : request.realResource?.endsWith('x') ? 'tsx' : 'ts';
      return [
        {
          loader: requireFromPackage.resolve('esbuild-loader'),
          options: { loader, target: 'es2022', jsx: 'automatic', tsconfigRaw: {} },
        },
      ];
    },
  };
}

/** Swaps Babel, Terser and cssnano for esbuild and SWC wherever they give the same result. */
export function installFastCompilers(config: Configuration, isServer: boolean): void {
  config.devtool = false;
  if (config.module?.rules)
    config.module.rules = config.module.rules.map((rule) =>
      rule && rule !== '...' ? withEsbuild(rule) : rule,
    );
  if (isServer) return;
  const Terser = requireInGatsby('terser-webpack-plugin') as typeof import('terser-webpack-plugin');
  const { EsbuildPlugin } = requireFromPackage('esbuild-loader') as typeof import('esbuild-loader');
  const swc = requireFromPackage('@swc/core') as typeof import('@swc/core');
  config.target = ['web', 'es2022'];
  config.optimization = {
    ...config.optimization,
    minimizer: [
      new Terser({
        // Terser.swcMinify would look for SWC beside the plugin, where a site's install may not put it.
        minify: (input) =>
          swc.minify(Object.values(input)[0] as string, {
            ecma: 2022,
            compress: true,
            mangle: true,
            module: false,
          }),
        parallel: false,
        extractComments: false,
      }),
      new EsbuildPlugin({ css: true, include: /\.css$/, target: BROWSER_TARGETS }),
    ],
  };
}
