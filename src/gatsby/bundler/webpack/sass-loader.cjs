/**
 * A webpack loader that compiles Sass with the function that it is given.
 * @this {import('webpack').LoaderContext<{ compile(path: string): { css: string, files: string[] } }>}
 * @returns {string}
 */
module.exports = function loadSass() {
  const { css, files } = this.getOptions().compile(this.resourcePath);
  for (const file of files) this.addDependency(file);
  return css;
};
