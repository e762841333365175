// Run in a guide, on a small site whose API has both `sandbox` and `tryIt`.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  browseSite,
  findAxeViolations,
  launchBrowser,
  NARROW,
  setColorMode,
  waitForHydration,
} from '../support/browser';
import { runRefbook } from '../support/command';
import { openTab, startDevelop } from '../support/develop';
import { createTempDirectory } from '../support/directories';
import {
  getResponseText,
  getRunnableBlocks,
  getStepStatus,
  runStep,
  waitForStepResult,
} from '../support/guide-runner';
import { getButton, getHorizontalOverflow, hasFocus } from '../support/page';
import { createRecordingServer } from '../support/recording-server';
import { ROOT } from '../support/sites';

jest.setTimeout(120_000);

const root = createTempDirectory();
beforeAll(async () => {
  cpSync(join(ROOT, '__tests__/fixtures/guide-site'), root, { recursive: true });
  expect(await runRefbook(['build', root])).toMatchObject({ status: 0, stderr: '' });
});
const site = browseSite('guide-site', { directory: join(root, 'public') });
const server = createRecordingServer();
const otherServer = createRecordingServer();

async function openGuide(options) {
  const urls = [];
  const before = (page) => page.on('request', (request) => urls.push(request.url()));
  const page = await site.open('/docs/notes', { before, ...options });
  page.setDefaultTimeout(5000);
  const [add, read, count, remove] = await getRunnableBlocks(page).all();
  return { page, urls, add, read, count, remove };
}

async function editCode(block, code) {
  await getButton(block, 'Edit').click();
  await block.getByRole('textbox', { name: 'Edit request' }).fill(code);
}

/** Runs `block` on the recording server, with the token `secret-1`. */
async function connectToServer(block) {
  await block.getByLabel('Target').selectOption('server');
  await getButton(block, 'Run').click();
  await block.getByLabel('Base URL').fill(`${server.url}/v1`);
  await block.getByLabel('bearer').fill('secret-1');
  expect(server.requests).toEqual([]);
  await getButton(block, `Send to ${server.url}`).click();
}

test('variables pass from step to step, only the site is contacted, and jq loads when a block needs it', async () => {
  const { page, urls, add, read, count, remove } = await openGuide();
  const listRunnerFiles = () => urls.filter((url) => /guide\.json|mock\.json|\/jq\//.test(url));
  expect(listRunnerFiles()).toEqual([]);
  expect(await runStep(add)).toBe('201 Created POST /notes Simulated response');
  const { id } = JSON.parse(await getResponseText(add));
  expect(await add.getByLabel('NOTE_ID').inputValue()).toBe(id);
  expect(await runStep(read)).toBe(`200 OK GET /notes/${id} Simulated response`);
  expect(listRunnerFiles()).toHaveLength(2);
  await runStep(count);
  expect(await count.getByRole('group', { name: 'Output' }).locator('code').textContent()).toBe('2 notes');
  expect(await runStep(remove)).toMatch(/^204 /);
  expect(await runStep(read)).toMatch(/^404 .*The guide expects the status 2xx\.$/);
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
  expect(page.errors).toEqual([]);
});

test('by keyboard on a phone, a later step offers the earlier one, and axe finds nothing in either mode', async () => {
  // The page does not scroll, as axe reports a link that is partly under the navbar as too small.
  const { page, add, read } = await openGuide({
    viewport: { ...NARROW, height: 2400 },
    reducedMotion: 'reduce',
  });
  await getButton(read, 'Run').press('Enter');
  const prompt = read.getByRole('group', { name: 'This step needs these earlier steps:' });
  expect(await prompt.getByRole('listitem').textContent()).toBe('POST /notes');
  expect(await findAxeViolations(page)).toEqual([]);
  expect(await getStepStatus(add).textContent()).toBe('');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect(await waitForStepResult(read)).toMatch(/^200 /);
  expect(await getStepStatus(add).textContent()).toMatch(/^201 /);
  expect(await hasFocus(getButton(read, 'Run'))).toBe(true);
  await getButton(add, 'Edit').click();
  for (const mode of ['light', 'dark']) {
    await setColorMode(page, mode);
    expect(await findAxeViolations(page)).toEqual([]);
  }
  expect(await getHorizontalOverflow(page)).toBe(0);
});

test("a step that runs alone asks for its variable with the spec's example, and again once it is cleared", async () => {
  const { read, remove } = await openGuide();
  await getButton(read, 'Run').click();
  await getButton(read, 'Run only this step').click();
  await getButton(read, 'Continue').click();
  expect(await waitForStepResult(read)).toMatch(/^200 OK GET \/notes\/note_1001 /);
  await read.getByLabel('NOTE_ID').fill('');
  await getButton(remove, 'Run').click();
  await getButton(remove, 'Run only this step').click();
  await remove.getByLabel('NOTE_ID').fill('other');
  await getButton(remove, 'Continue').click();
  expect(await waitForStepResult(remove)).toMatch(/^404 Not Found DELETE \/notes\/other /);
});

test('an edited block runs with a chosen file, a second run replaces the id, and a reset discards it all', async () => {
  const { add, read, count } = await openGuide();
  await runStep(add);
  await editCode(add, 'curl "$API_URL/notes" -H "Authorization: Bearer $TOKEN" --json @note.json');
  await getButton(add, 'Run').click();
  const buffer = Buffer.from('{"text":"From a file"}');
  await add.getByLabel('note.json').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await getButton(add, 'Continue').click();
  await waitForStepResult(add);
  await runStep(read);
  expect(JSON.parse(await getResponseText(read)).text).toBe('From a file');
  await getButton(read, 'Reset the guide').click();
  expect(await add.getByRole('textbox').count()).toBe(0);
  expect(await getStepStatus(add).textContent()).toBe('');
  await runStep(count);
  expect(JSON.parse(await getResponseText(count))).toEqual([{ id: 'note_1001', text: 'Buy milk' }]);
});

test('the sandbox sends nothing to another origin, and an unsupported command is named', async () => {
  const { add, count } = await openGuide();
  await editCode(add, `curl ${otherServer.url}/upload`);
  expect(await runStep(add)).toBe(`Nothing was sent. ${otherServer.url} is not a URL of the API.`);
  expect(otherServer.requests).toEqual([]);
  await editCode(count, 'node list.js');
  expect(await runStep(count)).toBe('The interpreter does not support the command "node".');
});

test('the request builder sends to the same sandbox, and labels its response', async () => {
  const { page, add } = await openGuide();
  await runStep(add);
  await page.evaluate(() => window.___navigate('/docs/api/list-notes'));
  await getButton(page, 'Try it').click();
  const dialog = page.getByRole('dialog');
  await getButton(dialog, 'Send').click();
  await dialog.getByText('200 OK · Simulated response').waitFor();
  expect(await dialog.getByRole('group', { name: 'Response' }).textContent()).toContain('Call the printer');
  expect(await findAxeViolations(page)).toEqual([]);
});

test("a server gets a request only after its origin is confirmed, with none of the sandbox's values", async () => {
  const { page, add, read } = await openGuide();
  await runStep(add);
  await connectToServer(add);
  expect(await waitForStepResult(add)).toMatch(
    /^201 Created POST \/notes http:\/\/127\.0\.0\.1:\d+ · \d+ ms$/,
  );
  await runStep(read);
  expect(server.requests.map(({ method, url, headers }) => [method, url, headers.authorization])).toEqual([
    ['POST', '/v1/notes', 'Bearer secret-1'],
    ['GET', '/v1/notes/12345678901234567890', 'Bearer secret-1'],
  ]);
  expect(await findAxeViolations(page)).toEqual([]);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  expect(stored).not.toContain('secret-1');

  await page.evaluate(() => window.___navigate('/docs/api/list-notes'));
  await getButton(page, 'Try it').click();
  await getButton(page.getByRole('dialog'), 'Send').click();
  await page
    .getByRole('dialog')
    .getByText(/^201 Created · \d+ ms/)
    .waitFor();
  expect(server.requests.at(-1)).toMatchObject({
    url: '/v1/notes',
    headers: { authorization: 'Bearer secret-1' },
  });
});

test('a second origin needs its own confirmation, and a redirect to it is not followed', async () => {
  const { add } = await openGuide();
  const request = 'curl -L "$API_URL/notes" -H "Authorization: Bearer $TOKEN"';
  await editCode(add, `${request}\ncurl ${otherServer.url}/upload`);
  await connectToServer(add);
  await getButton(add, `Send to ${otherServer.url}`).waitFor();
  await getButton(add, 'Stop').click();
  expect(await getStepStatus(add).textContent()).toMatch(/The run was stopped\.$/);
  server.respond = (response) => response.writeHead(307, { Location: otherServer.url }).end();
  expect(await runStep(add)).toMatch(/redirect \(3xx\), which was not followed/);
  expect(otherServer.requests).toEqual([]);
});

test('a translated guide gets the text of the runner with its steps, and not in its page', async () => {
  const page = await site.open('/de/docs/notes');
  expect(
    await page.evaluate(async () => (await fetch('/page-data/de/docs/notes/page-data.json')).text()),
  ).not.toContain('Simulierte');
  await getButton(page, 'Ausführen').first().click();
  await page.getByText('Simulierte Antwort').waitFor();
  expect(await page.getByRole('tab', { name: 'Header' }).count()).toBe(1);
});

test('in `develop`, blocks run, jq loads, and a saved edit replaces the step', async () => {
  const develop = await startDevelop(root);
  const browser = await launchBrowser();
  try {
    const page = await openTab(browser);
    await page.goto(`${develop.url}/docs/notes`);
    await waitForHydration(page);
    const blocks = getRunnableBlocks(page);
    await runStep(blocks.nth(2));
    expect(await blocks.nth(2).getByRole('group', { name: 'Output' }).textContent()).toContain('1 notes');
    const file = join(root, 'content/docs/notes.md');
    writeFileSync(file, readFileSync(file, 'utf8').replace('Call the printer', 'Water the plants'));
    await page.getByText('Water the plants').waitFor();
    await runStep(blocks.first());
    expect(JSON.parse(await getResponseText(blocks.first())).text).toBe('Water the plants');
  } finally {
    await Promise.all([browser.close(), develop.kill()]);
  }
});
