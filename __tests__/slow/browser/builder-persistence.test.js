import { browseSite } from '../../support/browser';
import { createRecordingServer } from '../../support/recording-server';
import {
  fillJsonBody,
  openBuilderForServer,
  closeBuilder,
  CREATE_PARCEL_PATH,
  createUploadFile,
  getInput,
  navigateToOperation,
  openBuilder,
  clickButton,
  getRequestSample,
  SECRET,
  waitForText,
  clickSend,
} from '../../browser/builder/builder';

const site = browseSite('api');
const server = createRecordingServer();
const openParcelBuilder = (path, options) => openBuilderForServer(site, server, path, options);

test('the selected scheme persists to the next operation', async () => {
  const { page, dialog } = await openParcelBuilder(CREATE_PARCEL_PATH);
  await getInput(dialog, 'oauth').fill(SECRET);
  await getInput(dialog, 'Scheme').selectOption({ label: 'key' });
  await getInput(dialog, 'key').fill('the-key');
  await navigateToOperation(page, 'Add a photo');
  await getInput(dialog, 'photo').setInputFiles(createUploadFile('a.png', 'image/png', 1));
  await clickSend(dialog);
  await waitForText(dialog, /^201/);
  const { authorization, 'x-key': key } = server.requests[0].headers;
  expect([authorization, key]).toEqual([undefined, 'the-key']);
});

test('another example changes only the body', async () => {
  const { page, dialog } = await openParcelBuilder(CREATE_PARCEL_PATH);
  await getInput(dialog, 'dryRun').selectOption('true');
  await fillJsonBody(dialog, '{}');
  await closeBuilder(page);
  await page.getByRole('group', { name: 'Request' }).getByLabel('Example').selectOption({ label: 'A gift' });
  await waitForText(getRequestSample(page), 'Lyon');
  expect(await getRequestSample(page).textContent()).toContain(`${server.url}/parcels?dryRun=true`);
  await clickSend(await openBuilder(page));
  await waitForText(dialog, /^201/);
  expect([server.requests[0].url, JSON.parse(server.requests[0].body).to]).toEqual([
    '/parcels?dryRun=true',
    { city: 'Lyon' },
  ]);
});

test('the text, the file, the response and the region persist after closing the dialog and navigating', async () => {
  const { page, dialog } = await openParcelBuilder('/docs/parcels/add-photo');
  await getInput(dialog, 'caption').fill('Top');
  await getInput(dialog, 'photo').setInputFiles(createUploadFile('box.png', 'image/png', 1));
  await clickSend(dialog);
  await waitForText(dialog, /^201/);
  await getInput(dialog, 'region').selectOption('us');
  const getState = async () => [
    ...(await Promise.all(
      ['caption', 'photo', 'region', 'Base URL'].map((label) => getInput(dialog, label).inputValue()),
    )),
    await dialog.getByText(/^201/).count(),
  ];
  const left = ['Top', expect.stringMatching(/box\.png$/), 'us', 'https://us.parcels.example.com/v2', 1];
  await closeBuilder(page);
  await openBuilder(page);
  expect(await getState()).toEqual(left);
  await navigateToOperation(page, 'Create a parcel');
  await navigateToOperation(page, 'Add a photo');
  expect(await getState()).toEqual(left);
  expect(page.errors).toEqual([]);
});

test('a token is in no sample until it is revealed, and the copy button says whether it is included', async () => {
  const { page, dialog } = await openParcelBuilder(CREATE_PARCEL_PATH, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const readClipboard = async (within, which) => {
    await clickButton(within, `Copy ${which} credentials`);
    await waitForText(within, `Copied ${which} credentials`);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await getInput(dialog, 'oauth').fill(SECRET);
  expect(await readClipboard(dialog, 'without')).toContain('Bearer $TOKEN');
  expect(await page.locator('body').textContent()).not.toContain(SECRET);
  await clickButton(dialog, 'Show credentials');
  expect(await readClipboard(dialog, 'with')).toContain(`Bearer ${SECRET}`);
  await closeBuilder(page);
  await clickButton(page, 'Hide credentials');
  expect(await page.locator('body').textContent()).not.toContain(SECRET);
});

test('an id from a response is suggested by its name and by a link, with all its digits', async () => {
  const id = '12345678901234567891';
  server.respond = (response) =>
    response
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(`{"entries":[{"id":${id},"door":4}]}`);
  const { page, dialog } = await openParcelBuilder('/docs/lockers/list-lockers');
  await clickSend(dialog);
  await waitForText(dialog, 'The response matches the spec.');
  await navigateToOperation(page, 'Get a locker');
  await clickButton(dialog, `Use ${id}`);
  expect(await getInput(dialog, 'locker_id').inputValue()).toBe(id);

  await navigateToOperation(page, 'Open a door');
  await clickButton(dialog, 'JSON');
  await waitForText(dialog, `Use ${id} as lockerId`);
  await clickButton(dialog, 'Form');
  for (const suggestion of ['Use door-4', 'Use north', `Use ${id}`]) await clickButton(dialog, suggestion);
  await clickSend(dialog);
  await waitForText(dialog, /^200/);
  const { url, body } = server.requests.at(-1);
  expect([url, `${body}`]).toEqual([
    '/doors/door-4?depot=north',
    `{\n  "lockerId": ${id},\n  "seconds": 5\n}`,
  ]);
});
