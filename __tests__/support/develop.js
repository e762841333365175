import { WIDE } from './browser';
import { startRefbook } from './command';

/** Starts `refbook develop` on a port that the system chooses. */
export async function startDevelop(root) {
  const server = startRefbook(['develop', root, '--port', '0']);
  const [, url] = await server.printed(/Serving the site at (http:\S+)\//);
  return Object.assign(server, { url });
}

/** A browser tab that records its console errors in `page.errors`, and counts its document loads in `page.loadCount`. */
export async function openTab(browser) {
  const page = Object.assign(await browser.newPage({ viewport: WIDE }), { errors: [], loadCount: 0 });
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => page.errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
  page.on('domcontentloaded', () => page.loadCount++);
  return page;
}

export const findOverlay = (page, text) => page.getByRole('alert').filter({ hasText: text });

export async function postQuery(url, query, variables) {
  const response = await fetch(`${url}/___graphql`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  expect(errors).toBeUndefined();
  return data;
}
