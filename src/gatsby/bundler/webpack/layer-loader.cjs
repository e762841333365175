/**
 * A webpack loader that puts a stylesheet into a cascade layer. An `@import` has to stay outside, and first.
 * @this {import('webpack').LoaderContext<{ layer: string }>}
 * @param {string} css
 * @returns {string}
 */
module.exports = function layerLoader(css) {
  const { layer } = this.getOptions();
  const [imports = ''] = /^(?:\s|\/\*(?:(?!\*\/)[^])*\*\/|@import[^;]*;)*/.exec(css) ?? [];
  return `${imports.replace(/(@import[^;]*);/g, `$1 layer(${layer});`)}@layer ${layer}{${css.slice(imports.length)}}`;
};
