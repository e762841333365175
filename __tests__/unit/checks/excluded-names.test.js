import { loadDocsInMemory } from '../../support/site-in-memory';

const createOperation = (operationId) => ({
  get: { operationId, 'x-internal': true, responses: { 200: { description: 'OK' } } },
});

const SPEC = JSON.stringify({
  openapi: '3.1.0',
  info: { title: 'A', version: '1' },
  paths: {
    '/pets': { get: { responses: { 200: { description: 'OK' } } } },
    '/admin/{id}/wipe': createOperation('wipeAll'),
    '/admin/report{n}.csv': createOperation('get_report'),
    '/admin/名前': createOperation('listNames'),
  },
});

test.each([
  ['Call wipeAll.', ['wipeAll']],
  ['See https://example.com/v1/admin/42/wipe?x', ['/admin/{id}/wipe']],
  ['Fetch /admin/report7.csv with get_report.', ['/admin/report{n}.csv', 'get_report']],
  ['これは/admin/名前です', ['/admin/名前']],
  ['Not wipeAllNow, re-wipeAll, /admin/42/wiped or <!-- wipeAll -->', []],
])('a guide with %j names the internal parts %j', async (text, expectedNames) => {
  const { problems } = await loadDocsInMemory({ 'a.md': text }, { 'openapi/api.json': SPEC });
  const inGuide = problems.filter(({ file }) => file === 'content/docs/a.md');
  expect(inGuide.map(({ message }) => /"(.*?)"/.exec(message)[1]).sort()).toEqual(expectedNames);
});
