const { transformSync } = require('esbuild');
const { createElement } = require('react');
const { renderToStaticMarkup } = require('react-dom/server');
const { createReplacementModules } = require('../../../src/importers/docusaurus/replacements');

const gatsby = {
  Link: ({ to }) => createElement('i', null, to),
  withPrefix: (path) => `/base${path}`,
};

function loadReplacement(name) {
  const { code } = transformSync(createReplacementModules({})[name], { loader: 'jsx', format: 'cjs' });
  const module = {};
  new Function('module', 'require', code)(module, (id) => (id === 'gatsby' ? gatsby : require(id)));
  return module.exports.default;
}

test.each([
  ['/docs/a', '<i>/docs/a</i>'],
  ['/base/docs/a', '<i>/docs/a</i>'],
  ['pathname:///playground/', '<a href="/base/playground/"></a>'],
  ['pathname://a.pdf', '<a href="a.pdf"></a>'],
  ['https://example.com/', '<a href="https://example.com/"></a>'],
  [undefined, '<a></a>'],
])("Docusaurus's Link leads to %s", (to, html) => {
  expect(renderToStaticMarkup(createElement(loadReplacement('@docusaurus/Link'), { to }))).toBe(html);
});
