import { join } from 'node:path';
import type { CreateWebpackConfigArgs } from 'gatsby';
import type { Configuration } from 'webpack';
import { loadSettings } from '../../../config/load-settings';
import { createDiskFiles } from '../../../support/site-files';
import { SASS } from '../sass';
import { getBundleDirectory } from '../../../search/bundles';
import { getAliases, CUSTOM_CSS } from '../aliases';
import {
  isWorkspace,
  getSiteRoot,
  getStagingDirectory,
  type ThemeOptions,
} from '../../workspace/environment';
import { simplifyWebpackCache } from '../../patches/webpack-cache';
import { createLinkedQueriesPlugin } from '../../patches/linked-queries';
import { setShadowRoot } from '../../patches/shadow-root';
import { dependOnStylesheets, recordBundleFiles } from './bundle-files';
import { installFastCompilers } from './fast-compilers';
import { addCompileHints } from './compile-hints';
import { reportCompiledModules } from './compiled-modules';
import { CSS_LAYER_RULES } from './css-layers';
import { configureCssModules } from './css-modules';
import { createCustomCssPlugin } from './custom-css-last';
import { createSassPlugin } from './sass-rules';

export function configureWebpack(
  { stage, actions, getConfig, plugins }: CreateWebpackConfigArgs,
  options: ThemeOptions,
): void {
  const root = getSiteRoot(options);
  const directory = process.cwd();
  const { customCss: userCss = '' } = loadSettings(createDiskFiles(root)).settings.theme;
  // webpack would not compile Sass that the staged stylesheet imports.
  const customCss = SASS.test(userCss) ? join(root, userCss) : join(getStagingDirectory(root), CUSTOM_CSS);
  actions.setWebpackConfig({
    resolve: {
      // A site's own components have no node_modules beside them when it is built through the command.
      modules: ['node_modules', join(directory, 'node_modules')],
      alias: { ...getAliases(root, getStagingDirectory(root)), 'refbook-custom-css$': customCss },
    },
    module: { rules: CSS_LAYER_RULES },
    plugins: [
      createCustomCssPlugin(customCss),
      createSassPlugin(root),
      plugins.define({ 'process.env.SEARCH_BUNDLES': JSON.stringify(getBundleDirectory()) }),
      ...(stage === 'build-javascript' ? [recordBundleFiles, addCompileHints] : []),
    ],
  });
  const config = getConfig() as Configuration;
  // Gatsby lints in `develop` with an ESLint of its own, which is slow and is not the site's.
  config.plugins = config.plugins?.filter(
    (plugin) => !plugin || plugin.constructor.name !== 'ESLintWebpackPlugin',
  );
  // A CSS module styles only its own classes, so the order between modules does not matter.
  config.ignoreWarnings = [...(config.ignoreWarnings ?? []), /Conflicting order/];
  if (stage === 'develop') config.plugins?.push(reportCompiledModules);
  if (isWorkspace(directory)) {
    setShadowRoot(root, config);
    config.plugins?.push(createLinkedQueriesPlugin(root, directory));
  }
  simplifyWebpackCache(config);
  if (stage.startsWith('build')) installFastCompilers(config, stage === 'build-html');
  if (stage === 'build-html') config.plugins?.push(dependOnStylesheets);
  configureCssModules(config, root);
  actions.replaceWebpackConfig(config);
}
