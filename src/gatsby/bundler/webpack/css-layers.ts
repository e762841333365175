import { join } from 'node:path';
import type { RuleSetRule } from 'webpack';
import { PACKAGE_SOURCE } from '../../../support/package-source';
import { listCssLayers } from '../css-scope';

export const CSS_LAYER_RULES = listCssLayers().map(({ path, layer }): RuleSetRule => ({
  test: /\.css$/,
  include: path,
  enforce: 'pre',
  loader: join(PACKAGE_SOURCE, 'gatsby/bundler/webpack/layer-loader.cjs'),
  options: { layer },
}));
