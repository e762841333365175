import { collectOutputFiles } from '../../../src/output/sources';
import { loadDocsInMemory } from '../../support/site-in-memory';

const SPEC = `openapi: 3.1.0
info: { title: Shelf API, version: 1.0.0 }
servers: [{ url: 'https://api.example.com' }]
paths:
  /books:
    get: { operationId: listBooks, responses: { '200': { description: The books. } } }
  /audits:
    get: { operationId: listAudits, x-internal: true, responses: { '200': { description: The audits. } } }
`;

async function loadGuide(code, setting = 'sandbox: true') {
  const site = await loadDocsInMemory(
    { 'a.md': `# A\n\n\`\`\`bash\nexport LIMIT=1\n\`\`\`\n\n\`\`\`bash\n${code}\n\`\`\`\n` },
    { 'openapi/api.yaml': SPEC, 'content/site.yaml': `openapi: { spec: openapi/api.yaml, ${setting} }` },
    { checkOnly: false },
  );
  const { tree } = site.routes.get('/docs/a').page.body;
  return { site, steps: tree.filter(([tag]) => tag === 'CodeBlock').map(([, props]) => props.step?.[1]) };
}

test.each([
  ['a request to the API', 'curl "$API_URL/books"', 'sandbox: true', 1],
  ['a request to an API with tryIt', 'curl https://api.example.com/books | jq .', 'tryIt: true', 1],
  ['a request to an API with neither setting', 'curl "$API_URL/books"', 'tryIt: false', undefined],
  ['a request to another host', 'curl https://other.example.org/books', 'sandbox: true', undefined],
  ['an unsupported command', 'curl "$API_URL/books" | node list.js', 'sandbox: true', undefined],
])('the step index of a block with %s', async (_name, code, setting, expectedIndex) => {
  expect((await loadGuide(code, setting)).steps).toEqual([undefined, expectedIndex]);
});

test("the mock's description has only published operations, and a site with neither setting has none", async () => {
  const listRunnerFiles = async (setting) => {
    const files = await collectOutputFiles((await loadGuide('curl "$API_URL/books"', setting)).site);
    return [...files.values()].filter(({ path }) => /mock\.json$|guide\.json$|\/jq\//.test(path));
  };
  const { content } = (await listRunnerFiles('sandbox: true')).find(({ path }) => path.endsWith('mock.json'));
  expect(content).toContain('listBooks');
  expect(content).not.toMatch(/audits/i);
  expect(await listRunnerFiles('tryIt: false')).toEqual([]);
});
