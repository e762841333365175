export const CREATE_PARCEL_PATH = '/docs/parcels/create-parcel';
export const SECRET = 's3cret-t0ken';

export async function openBuilder(page, button = 'Try it') {
  await page.getByRole('button', { name: button }).click();
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  return dialog;
}

export async function closeBuilder(page) {
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

/** Goes to another operation as a reader would, with no reload, and opens its builder. */
export async function navigateToOperation(page, title) {
  await closeBuilder(page);
  await page.getByRole('link', { name: title }).first().click();
  await page.getByRole('heading', { level: 1, name: title }).waitFor();
  return openBuilder(page);
}

export const getInput = (dialog, label) =>
  dialog.getByLabel(label, { exact: true }).and(dialog.locator(':not([role=tabpanel])'));
export const clickButton = (within, name) =>
  within.getByRole('button', { name, exact: true }).first().click();
export const clickSend = (dialog) => clickButton(dialog, 'Send');
export const waitForText = (within, text) => within.getByText(text).first().waitFor();
export const getBodyInput = (dialog) => dialog.getByRole('textbox', { name: 'Body' });
export async function fillJsonBody(dialog, text) {
  await clickButton(dialog, 'JSON');
  await getBodyInput(dialog).fill(text);
}
export const getRequestSample = (within) =>
  within.getByRole('group', { name: 'Request', exact: true }).first().locator('pre:visible');
export const createUploadFile = (name, mimeType, ...bytes) => ({
  name,
  mimeType,
  buffer: Buffer.from(bytes),
});

/** Returns an input's validation message, or '' while it is valid. */
export const getInputError = (control) =>
  control.evaluate((element) =>
    element.getAttribute('aria-invalid')
      ? document.getElementById(element.getAttribute('aria-describedby').split(' ').at(-1)).textContent
      : '',
  );

/** Opens an operation's builder, with `server` as its base URL. */
export async function openBuilderForServer(site, server, path, options) {
  // The spec's Ruby sample would come first, and is not generated from the inputs.
  const before = async (fresh) => {
    await fresh.addInitScript(() => localStorage.setItem('refbook.sample-language', 'curl'));
    await options?.before?.(fresh);
  };
  const page = await site.open(path, { ...options, before });
  const dialog = await openBuilder(page);
  await getInput(dialog, 'Base URL').fill(server.url);
  return { page, dialog };
}
