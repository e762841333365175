import { browseLayoutSite } from '../../browser/layout/layout-site';

const site = browseLayoutSite();
const INSTALL = '/ar/docs/next/install';

test('a tab that is named "C#" does not read "#C"', async () => {
  const page = await site.open(INSTALL);
  const [letter, sign] = await page.getByRole('tab', { name: 'C#' }).evaluate((tab) => {
    const text = document.createTreeWalker(tab, NodeFilter.SHOW_TEXT).nextNode();
    return [0, 1].map((n) => {
      const range = new Range();
      range.setStart(text, n);
      range.setEnd(text, n + 1);
      return range.getBoundingClientRect().left;
    });
  });
  expect(letter).toBeLessThan(sign);
});

test('the links to an untranslated page are marked as English, left to right', async () => {
  const page = await site.open(INSTALL);
  const listEnglishLabels = (within) => within.locator('[lang=en][dir=ltr]').allTextContents();
  expect(await listEnglishLabels(page.getByRole('navigation', { name: 'الشريط الجانبي للوثائق' }))).toEqual([
    'Overview',
  ]);
  expect(await listEnglishLabels(page.locator('a[rel=prev], a[rel=next]'))).toEqual(['Overview']);
});
