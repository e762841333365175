// slow/browser/example-guides runs every tutorial, and slow/guide-runner has the details and a real server.
import { browseSite } from '../support/browser';
import { getResponseText, getRunnableBlocks, runStep } from '../support/guide-runner';

const site = browseSite('example');

test('the walkthrough adds, reads, tags, finds, links and deletes one document in the sandbox', async () => {
  const page = await site.open('/docs/getting-started/api-walkthrough', { reducedMotion: 'reduce' });
  const blocks = await getRunnableBlocks(page).all();
  const statuses = [];
  for (const block of blocks) statuses.push(await runStep(block));
  const { documentId } = JSON.parse(await getResponseText(blocks[0]));
  const path = `/documents/${documentId}`;
  expect(statuses.map((status) => status.replace(/^2\d\d .*?(?=[A-Z]+ \/)/, ''))).toEqual(
    [
      'POST /documents',
      `GET ${path}/content`,
      `POST ${path}/tags`,
      'POST /search',
      `GET ${path}/url`,
      `DELETE ${path}`,
    ].map((request) => `${request} Simulated response`),
  );
  expect(page.errors).toEqual([]);
});
