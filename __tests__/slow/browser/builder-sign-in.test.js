import { browseSite } from '../../support/browser';
import {
  openBuilderForServer,
  getInput,
  navigateToOperation,
  clickButton,
  waitForText,
  clickSend,
} from '../../browser/builder/builder';
import { setUpOpenIdProvider } from '../../browser/builder/provider';

const site = browseSite('api');
const getCallbackUrl = () => `${site.url}/oauth-callback.html`;
const provider = setUpOpenIdProvider(getCallbackUrl);

const openSignIn = (options) => openBuilderForServer(site, provider, '/docs/lockers/get-locker', options);

async function startSignIn({ page, dialog }) {
  const [popup] = await Promise.all([page.waitForEvent('popup'), clickButton(dialog, 'Sign in')]);
  await popup.getByRole('button', { name: 'Allow' }).waitFor();
  return popup;
}

/** The window closes itself, which may be before the click is reported. */
const respondWith = (popup, name) =>
  clickButton(popup, name).catch((error) => expect(error.message).toContain('closed'));

async function signIn(builder) {
  await respondWith(await startSignIn(builder), 'Allow');
  await waitForText(builder.dialog, /^Signed in/);
}

test('authorization code with PKCE: the token is used, kept from page to page, and stored nowhere', async () => {
  const builder = await openSignIn();
  const { page, dialog } = builder;
  expect([
    await getInput(dialog, 'Client ID').inputValue(),
    await getInput(dialog, 'Scopes').inputValue(),
  ]).toEqual(['docs', 'lockers']);
  await clickSend(dialog);
  await waitForText(dialog, 'The credentials are missing, wrong or expired.');
  // The provider then gives an ID token too, whose issuer the spec does not name.
  await getInput(dialog, 'Scopes').fill('openid lockers');
  await signIn(builder);
  await navigateToOperation(page, 'List lockers');
  await navigateToOperation(page, 'Get a locker');
  await clickSend(dialog);
  await waitForText(dialog, 'Hello reader, with openid lockers');
  const token = await getInput(dialog, 'code').inputValue();
  const kept = await page.evaluate(() =>
    JSON.stringify([
      localStorage,
      sessionStorage,
      document.cookie,
      location,
      history.state,
      document.body.textContent,
    ]),
  );
  expect(kept).not.toContain(token);
  await clickButton(dialog, 'Sign out');
  expect(await getInput(dialog, 'code').inputValue()).toBe('');
});

test('OpenID Connect is discovered, also where the provider isolates its window', async () => {
  await provider.set({ isolates: true });
  const builder = await openSignIn();
  await getInput(builder.dialog, 'Scheme').selectOption({ label: 'openId' });
  const popup = await startSignIn(builder);
  await waitForText(builder.dialog, 'window was closed');
  await respondWith(popup, 'Allow');
  await waitForText(builder.dialog, /^Signed in/);
  await clickSend(builder.dialog);
  await waitForText(builder.dialog, 'Hello reader, with openid lockers');
});

test('client credentials sign-in succeeds after a wrong secret', async () => {
  const { dialog } = await openSignIn();
  await getInput(dialog, 'Flow').selectOption('clientCredentials');
  await getInput(dialog, 'Client ID').fill('robot');
  await getInput(dialog, 'Client secret').fill('wrong');
  await clickButton(dialog, 'Sign in');
  await waitForText(
    dialog,
    /The provider rejected the request \(invalid_client.* Check the client ID and its secret\./,
  );
  await getInput(dialog, 'Client secret').fill('r0b0t +/');
  await clickButton(dialog, 'Sign in');
  await waitForText(dialog, 'Signed in.');
  await clickSend(dialog);
  await waitForText(dialog, 'Hello robot, with lockers');
});

describe('expired tokens', () => {
  async function signInWithExpiredToken(options) {
    await provider.set(options);
    const builder = await openSignIn({ before: (page) => page.clock.install() });
    await getInput(builder.dialog, 'Scheme').selectOption({ label: 'openId' });
    await signIn(builder);
    await builder.page.clock.fastForward('01:00:01');
    return builder.dialog;
  }

  test('an expired token is refreshed before the request', async () => {
    const dialog = await signInWithExpiredToken({});
    await clickSend(dialog);
    await waitForText(dialog, 'Hello reader');
    expect(await provider.set({})).toEqual(['authorization_code', 'refresh_token']);
  });

  test('an expired token is not sent if it cannot be refreshed', async () => {
    const dialog = await signInWithExpiredToken({ withoutRefresh: true });
    await waitForText(dialog, 'The token has expired. Sign in again.');
    await clickSend(dialog);
    await waitForText(dialog, 'Nothing was sent. The token has expired.');
  });
});

test('a closed window, a denied request and a state mismatch each report a fix', async () => {
  const builder = await openSignIn();
  const { dialog } = builder;
  await (await startSignIn(builder)).close();
  await waitForText(dialog, 'The sign-in window was closed before it finished. Sign in again.');
  await respondWith(await startSignIn(builder), 'Deny');
  await waitForText(
    dialog,
    /The provider rejected the request \(access_denied.* Sign in again and allow access\./,
  );
  const popup = await startSignIn(builder);
  await popup.evaluate(
    (url) => void setTimeout(() => location.replace(url)),
    `${getCallbackUrl()}?code=a&state=b`,
  );
  await waitForText(dialog, 'had the wrong state parameter, so it was ignored. Sign in again.');
  expect([await getInput(dialog, 'code').inputValue(), await provider.set({})]).toEqual(['', []]);
});

test("the provider's page cannot navigate the site or post messages to it", async () => {
  const builder = await openSignIn();
  let state;
  builder.page
    .context()
    .on('request', (request) => (state ??= new URL(request.url()).searchParams.get('state')));
  const popup = await startSignIn(builder);
  expect(await popup.evaluate(() => window.opener)).toBeNull();
  await popup.evaluate(
    (query) => new BroadcastChannel('refbook.sign-in').postMessage(query),
    `?error=other&state=${state}`,
  );
  await respondWith(popup, 'Deny');
  await waitForText(builder.dialog, 'access_denied');
});

test('a blocked window, and a provider that is not on https://, are explained', async () => {
  const { page, dialog } = await openSignIn();
  await page.evaluate(() => (window.open = () => null));
  await clickButton(dialog, 'Sign in');
  await waitForText(dialog, 'Allow pop-ups here');
  await getInput(dialog, 'Flow').selectOption('clientCredentials');
  await getInput(dialog, 'Base URL').fill('http://lockers.invalid');
  await clickButton(dialog, 'Sign in');
  await waitForText(dialog, 'requires an https:// URL, but the provider’s is http://lockers.invalid/token.');
});
