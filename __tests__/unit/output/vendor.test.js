import { posix } from 'node:path';
import { vendorOutput } from '../../../src/output/vendor';
import { renderTestMdxPage } from '../../support/markdown';

async function listVendorFiles(source) {
  const body = await renderTestMdxPage(source, { checkOnly: false });
  const routes = new Map([
    ['/', { page: { body } }],
    ['/search', {}],
  ]);
  return vendorOutput.files({ routes });
}

test.each([
  ['no diagram', 'Mermaid'],
  ['a diagram that the build rendered', '~~~mermaid\ngraph LR\nA\n~~~'],
  ['such a diagram in a page with code', '{frontMatter.a}\n\n~~~mermaid\ngraph LR\nA\n~~~'],
])('a site with %s does not ship Mermaid', async (_, source) => {
  expect(await listVendorFiles(source)).toEqual([]);
});

test.each(['<Mermaid value={frontMatter.graph} />', '{frontMatter.a && <Mermaid value="graph" />}'])(
  'a site with %s gets every file that Mermaid imports, as .js',
  async (source) => {
    const files = await listVendorFiles(source);
    const [entry] = files;
    const imported = [...entry.content.matchAll(/"((?:\.\/)?chunks\/[^"]+)"/g)].map(([, name]) =>
      posix.join(entry.path, '..', name),
    );
    expect(imported.length).toBeGreaterThan(10);
    expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(imported));
    expect(files.every(({ path }) => vendorOutput.serves(path) && path.endsWith('.js'))).toBe(true);
  },
);
