import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findAxeViolations, browseSite, NARROW } from '../support/browser';
import { hasFocus, holdRequests, mockConnection, seedLocalStorage } from '../support/page';
import { getBuildDirectory } from '../support/sites';

const site = browseSite('example');
const GUIDE = '/docs/overview';

const getSearchButton = (page) => page.getByRole('banner').getByRole('button', { name: 'Search' });
const getDialog = (page) => page.getByRole('dialog', { name: 'Search' });
const getInput = (page) => getDialog(page).getByRole('searchbox');
const getOption = (page, text) => getDialog(page).getByRole('option').first().filter({ hasText: text });
const waitForClose = (page) => getDialog(page).waitFor({ state: 'detached' });

async function openModal(options) {
  const page = await site.open(GUIDE, options);
  await getSearchButton(page).click();
  await getInput(page).waitFor();
  return page;
}

describe('the modal', () => {
  test('opens and closes by its shortcuts, and restores focus', async () => {
    const page = await site.open(GUIDE);
    await getSearchButton(page).focus();
    for (const [opening, closing] of [
      ['Control+k', 'Escape'],
      ['Meta+k', 'Meta+k'],
      ['/', 'Escape'],
    ]) {
      await page.keyboard.press(opening);
      expect(await getInput(page).inputValue()).toBe('');
      expect(await getDialog(page).isVisible()).toBe(true);
      await page.keyboard.press(closing);
      await waitForClose(page);
      expect(await hasFocus(getSearchButton(page))).toBe(true);
    }
    expect(page.errors).toEqual([]);
  });

  test('ignores a slash in inputs and editable content', async () => {
    const page = await site.open(GUIDE);
    await page.getByRole('main').evaluate((main) => {
      main.insertAdjacentHTML(
        'afterbegin',
        '<input id="a"><textarea id="b"></textarea><p id="c" contenteditable></p>',
      );
    });
    for (const id of ['#a', '#b', '#c']) {
      await page.locator(id).press('/');
      expect(await page.locator(id).evaluate((element) => element.value ?? element.textContent)).toBe('/');
    }
  });

  test('loses no key that is typed on the button, or while it loads', async () => {
    const page = await site.open(GUIDE);
    const release = await holdRequests(page, '**/modal.js');
    await getSearchButton(page).focus();
    await page.keyboard.type('purge ');
    release();
    await page.keyboard.type('a document', { delay: 25 });
    await getOption(page, 'Purge a document').waitFor();
    expect(await getInput(page).inputValue()).toBe('purge a document');
  });

  test('finds an operation in a worker, within the download budget, and stores it as a recent search', async () => {
    const requested = new Set();
    const before = (page) =>
      page.context().on('request', (request) => requested.add(new URL(request.url()).pathname));
    const page = await site.open(GUIDE, { before });
    expect([...requested].filter((path) => path.includes('/_refbook/search/'))).toEqual([]);
    await page.waitForLoadState('networkidle');
    requested.clear();

    await page.keyboard.press('/');
    await getInput(page).pressSequentially('POST /documents/{id}/tags', { delay: 20 });
    await getOption(page, /POST\s*Add tags to a document/).waitFor();
    const sizes = [...requested].map(
      (path) => gzipSync(readFileSync(join(getBuildDirectory('example'), path))).length,
    );
    expect([...requested].join()).toMatch(/modal\.js.*terms-/);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(250_000);
    expect(page.workers()).toHaveLength(1);
    expect(
      await getDialog(page)
        .getByRole('link', { name: /Algolia/ })
        .count(),
    ).toBe(0);

    await page.keyboard.press('Enter');
    await page.getByRole('heading', { level: 1, name: 'Add tags to a document' }).waitFor();
    await getSearchButton(page).click();
    await getDialog(page).getByText('Recent searches').waitFor();
    await getOption(page, 'POST Add tags to a document').waitFor();
    expect(page.errors).toEqual([]);
  });

  test.each([
    [false, true],
    [true, false],
  ])('with data saver %s, a second search loads the whole index: %s', async (saveData, isLoaded) => {
    const urls = [];
    const page = await openModal({
      before(opened) {
        opened.context().on('request', (request) => urls.push(request.url()));
        return mockConnection({ saveData })(opened);
      },
    });
    for (const title of ['Add tags to a document', 'Retire an attribute', 'Add tags to a document']) {
      await getInput(page).fill(title);
      await getOption(page, title).waitFor();
    }
    expect(urls.some((url) => url.includes('/pack-'))).toBe(isLoaded);
  });

  test('opens a section at its heading, on another page and on the same', async () => {
    const page = await site.open(GUIDE, { viewport: NARROW });
    for (const [heading, id] of [
      ['Retire an attribute', 'retire-an-attribute'],
      ['Attribute or tag?', 'attribute-or-tag'],
    ]) {
      await getSearchButton(page).click();
      await getInput(page).fill(heading);
      await getDialog(page).getByRole('link', { name: heading }).first().click();
      await page.waitForURL(`**/docs/features/attributes#${id}`);
      await page.waitForFunction((anchor) => {
        const top = document.getElementById(anchor)?.getBoundingClientRect().top;
        return top >= 0 && top < innerHeight / 2;
      }, id);
    }
  });

  test('leads to all the results, with the same count', async () => {
    const page = await openModal();
    await getInput(page).fill('document');
    await getOption(page, /document/i).waitFor();
    await getInput(page).fill('webhook');
    await getOption(page, /webhook/i).waitFor();
    const link = getDialog(page).getByRole('link', { name: /^See all \d+ results$/ });
    const count = (await link.textContent()).replace('See all ', '');
    await link.click();
    await page.waitForURL('**/search?q=webhook&version=current');
    await page.getByRole('main').getByText(count, { exact: true }).waitFor();
  });

  test('leaves Enter and Escape to an input method that is composing', async () => {
    const page = await openModal();
    await getInput(page).fill('okta');
    await getOption(page, /okta/i).waitFor();
    for (const key of ['Enter', 'Escape']) {
      await getInput(page).dispatchEvent('keydown', { key, isComposing: true });
      await getInput(page).dispatchEvent('keydown', { key, keyCode: 229 });
    }
    expect([await getInput(page).inputValue(), page.url()]).toEqual(['okta', site.url + GUIDE]);
  });

  test('treats unusual queries as text, and suggests others when nothing is found', async () => {
    const page = await openModal();
    for (const query of ['<zqzq "\\(*>', 'z'.repeat(10_000)]) {
      await getInput(page).fill(query);
      await getDialog(page)
        .getByRole('status')
        .getByText(`No results found for "${query.slice(0, 100)}`)
        .waitFor();
    }
    await getDialog(page).locator(':text("Try searching for") + div').getByRole('button').first().click();
    await getOption(page, await getInput(page).inputValue()).waitFor();
    expect(page.errors).toEqual([]);
  });

  test.each(['modal.js', 'worker.js', 'index.json', 'passages-*'])(
    'says when %s cannot be fetched, and recovers on the next query',
    async (file) => {
      const page = await site.open(GUIDE);
      await page.context().route(`**/_refbook/search/**/${file}`, (route) => route.abort());
      await getSearchButton(page).click();
      await page.keyboard.type('okt');
      await page.getByRole('alert').getByText('Unable to fetch results').waitFor();
      await page.getByRole('alert').getByText('You might want to check your network connection.').waitFor();
      await page.context().unrouteAll();
      await page.keyboard.type('a');
      await getOption(page, /okta/i).waitFor();
      expect(await page.getByText('Unable to fetch results').count()).toBe(0);
    },
  );

  test('responds to a question with quotations, each linked to its source', async () => {
    const page = await openModal();
    await getInput(page).fill('How do I refresh an access token?');
    await getDialog(page).getByRole('button', { name: 'Ask a question' }).click();
    await getDialog(page).getByText('Answers are quotations from the documentation').waitFor();
    const quote = await getDialog(page).locator('blockquote').first().textContent();
    expect(quote).toMatch(/token/i);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/jwt-authentication-token*');
    await page.getByRole('main').getByText(quote).first().waitFor();
  });

  test.each([
    ['light', {}],
    ['dark', { viewport: NARROW }],
  ])('passes axe in %s mode, except for DocSearch’s links in options', async (theme, options) => {
    const before = seedLocalStorage({ theme });
    const page = await openModal({ before, ...options });
    await getInput(page).fill('add document');
    await getOption(page, 'document').waitFor();
    // DocSearch puts each result's link inside its option. Nothing else may fail.
    const row = /^nested-interactive: <li class="DocSearch-Hit"/;
    expect((await findAxeViolations(page)).filter((violation) => !row.test(violation))).toEqual([]);
  });
});

describe('the search page', () => {
  const getResults = (page) => page.getByRole('list', { name: 'Search results' }).getByRole('link');

  test('keeps its URL in sync through pages, filters, typing and history', async () => {
    const page = await site.open('/search?q=webhook');
    const box = page.getByRole('main').getByRole('searchbox');
    await page.getByText(/Page 1 of/).waitFor();
    expect(await box.inputValue()).toBe('webhook');
    expect(await getResults(page).locator('mark').first().textContent()).toMatch(/webhook/i);
    expect(await findAxeViolations(page)).toEqual([]);
    const first = await getResults(page).allTextContents();

    await page.getByRole('link', { name: 'Next', exact: true }).click();
    await page.getByText(/Page 2 of/).waitFor();
    expect(first).not.toContain(await getResults(page).first().textContent());

    await page.getByRole('navigation', { name: 'Filter results' }).getByRole('link', { name: 'API' }).click();
    await page.getByText(/Page 1 of/).waitFor();
    expect(page.url()).toBe(`${site.url}/search?q=webhook&kind=api`);
    expect((await getResults(page).allTextContents()).filter((text) => !text.includes('API'))).toEqual([]);

    await page.goBack();
    await page.getByText(/Page 2 of/).waitFor();
    await box.fill('okta');
    await page.waitForURL('**/search?q=okta');
    await getResults(page)
      .first()
      .filter({ hasText: /Guides › Tutorials/ })
      .waitFor();
    expect(await hasFocus(box)).toBe(true);
    expect(page.errors).toEqual([]);
  });

  test('shows the error, and retries on Enter', async () => {
    const before = (page) => page.context().route('**/index.json', (route) => route.abort());
    const page = await site.open('/search?q=okta&page=-3&kind=nonsense', { before });
    await page.getByText('Unable to fetch results').waitFor();
    await page.context().unrouteAll();
    await page.getByRole('main').getByRole('searchbox').press('Enter');
    expect(await getResults(page).first().textContent()).toMatch(/okta/i);
  });
});
