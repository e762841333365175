import { loadSiteInMemory, SMALL_SPEC } from '../../../support/site-in-memory';

test.each([
  ['tabs', SMALL_SPEC.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
  ['a no-break space after a key', SMALL_SPEC.replace('openapi: ', 'openapi:\u00a0')],
  ['a pasted code fence', `\`\`\`yaml\n${SMALL_SPEC}\`\`\`\n`],
])('a spec with %s is read like the clean one', async (_, text) => {
  const { apis, lines } = await loadSiteInMemory({ 'openapi/api.yaml': text });
  expect([lines, apis[0].operations.map(({ slug }) => slug)]).toEqual([[], ['list-books']]);
});
