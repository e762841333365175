import { browseLayoutSite } from '../../browser/layout/layout-site';
import { browseSite } from '../../support/browser';
import { seedLocalStorage } from '../../support/page';

const withStorage = (stored) => ({ before: seedLocalStorage(stored) });
const waitForSelectedTab = (page, name) => page.getByRole('tab', { name, selected: true }).first().waitFor();

describe('a reader keeps', () => {
  const site = browseSite('example');

  test('their colour mode, and the announcement stays closed', async () => {
    const first = await site.open('/');
    const id = await (await first.waitForFunction(() => localStorage['refbook.announcement.id'])).jsonValue();
    expect(await first.getByRole('region', { name: 'Announcement' }).count()).toBe(1);
    const page = await site.open(
      '/',
      withStorage({ theme: 'dark', 'refbook.announcement.id': id, 'refbook.announcement.dismiss': 'true' }),
    );
    expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
    expect(await page.getByRole('region', { name: 'Announcement' }).count()).toBe(0);
  });

  test('their sample language', async () => {
    const page = await site.open(
      '/docs/api-reference/add-document',
      withStorage({ 'refbook.sample-language': 'C#' }),
    );
    await page
      .getByLabel('Language')
      .first()
      .locator('option:checked', { hasText: 'C#' })
      .waitFor({ state: 'attached' });
  });

  test('their tab in a group', async () => {
    const page = await site.open(
      '/docs/how-tos/api-add-documents',
      withStorage({ 'refbook.tab.language': 'python' }),
    );
    await waitForSelectedTab(page, 'Python');
  });
});

describe('a reader of versioned docs keeps', () => {
  const site = browseLayoutSite();

  test('their version', async () => {
    const page = await site.open('/about', withStorage({ 'refbook.version': '1.0' }));
    await page.getByRole('banner').getByRole('button', { name: '1.0' }).waitFor();
  });
});
