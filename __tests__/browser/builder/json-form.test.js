import { browseSite, findAxeViolations } from '../../support/browser';
import { createRecordingServer } from '../../support/recording-server';
import {
  clickButton,
  clickSend,
  CREATE_PARCEL_PATH,
  fillJsonBody,
  getBodyInput,
  getInput,
  getInputError,
  openBuilderForServer,
  waitForText,
} from './builder';

const site = browseSite('api');
const server = createRecordingServer();

const getFocusedName = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.labels[0].textContent);

test('a body is composed in the form with the keyboard, and sent once on a double click', async () => {
  const { page, dialog } = await openBuilderForServer(site, server, CREATE_PARCEL_PATH);
  const { keyboard } = page;
  async function addField(label, query) {
    await getInput(dialog, label).focus();
    await keyboard.type(query);
    await keyboard.press('Enter');
  }
  await waitForText(dialog, 'The weight with packaging.');
  await getInput(dialog, 'grams').fill('0');
  expect(await getInputError(getInput(dialog, 'grams'))).toBe('grams must be at least 1');
  await getInput(dialog, 'grams').fill('5');

  await addField('Add a field', 'pay');
  expect(await getFocusedName(page)).toBe('Variant of payment');
  await getInput(dialog, 'Variant of payment').selectOption({ label: 'invoice' });
  await getInput(dialog, 'account').fill('a1');
  await addField('Add a field', 'labels');
  await addField('Add a field to labels', 'x y');
  await keyboard.type('z');
  await addField('Add a field', 'inside');
  await keyboard.type('1');
  await clickButton(dialog, 'Add an item to contents');
  await keyboard.type('2');
  await clickButton(dialog, 'Remove contents[0]');
  expect(await getFocusedName(page)).toBe('Add an item to contents');
  await addField('Add a field', 'note');
  await clickButton(dialog, 'Set note to null');

  await getInput(dialog, 'Add a field').press('ArrowDown');
  expect(await dialog.getByRole('listbox').getByRole('option').allTextContents()).toEqual(['pin string ']);
  expect(await findAxeViolations(page)).toEqual([]);
  await keyboard.press('Escape');
  await dialog.getByRole('button', { name: 'Send' }).click();
  await waitForText(dialog, /^201 Created · \d/);
  await dialog.getByRole('button', { name: 'Send' }).dispatchEvent('click', { detail: 2 });
  await waitForText(dialog, /^201 Created · \d/);
  expect(server.requests.map(({ body }) => JSON.parse(body))).toEqual([
    {
      grams: 5,
      to: { city: 'Oslo' },
      payment: { method: 'invoice', account: 'a1' },
      labels: { 'x y': 'z' },
      contents: [{ grams: expect.any(Number), to: { city: '' } }],
      note: null,
    },
  ]);
  expect(page.errors).toEqual([]);
});

test('edits go both ways between the form and JSON, and Reset restores the selected example', async () => {
  const { dialog } = await openBuilderForServer(site, server, CREATE_PARCEL_PATH);
  await fillJsonBody(dialog, '{');
  expect(await dialog.getByRole('button', { name: 'Form', exact: true }).isDisabled()).toBe(true);
  await getBodyInput(dialog).fill('{"extra": [12345678901234567891, 1.10], "grams": 7}');
  await clickButton(dialog, 'Form');
  expect(await getInput(dialog, 'extra[0]').inputValue()).toBe('12345678901234567891');
  await waitForText(dialog, 'to is required');
  await clickButton(dialog, 'Add "to"');
  await getInput(dialog, 'city').fill('Bern');
  await clickButton(dialog, 'JSON');
  expect((await getBodyInput(dialog).inputValue()).replace(/\s/g, '')).toBe(
    '{"extra":[12345678901234567891,1.10],"grams":7,"to":{"city":"Bern"}}',
  );

  await clickButton(dialog, 'Form');
  await getInput(dialog, 'Example').selectOption({ label: 'A gift' });
  await getInput(dialog, 'city').fill('Rome');
  await clickButton(dialog.getByRole('group', { name: 'Request body' }), 'Reset');
  await clickSend(dialog);
  await waitForText(dialog, /^201/);
  expect(JSON.parse(server.requests[0].body)).toMatchObject({ grams: 900, to: { city: 'Lyon' } });
});
