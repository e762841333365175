// Compares each page of two builds of one site: its text, its code and the order of its sidebar.
import { launchBrowser } from './browser.mts';
import { readText } from './files.mts';

type ToolName = keyof typeof SELECTORS;

const SELECTORS = {
  docusaurus: { body: '.markdown', sidebar: '.theme-doc-sidebar-menu a' },
  refbook: { body: 'article', sidebar: 'nav[aria-label="Docs sidebar"] a' },
};

/** Runs in the browser. Maths is compared by its MathML, and tabs by the first, because the tools render the others differently. */
function extractContent({ html, body, sidebar }: { html: string; body: string; sidebar: string }) {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const root = page.querySelector(body);
  if (!root) return undefined;
  const removeElements = (selector: string) =>
    root.querySelectorAll(selector).forEach((element) => element.remove());
  const normalizeText = (text: string) => text.replace(/[\s\u200b]+/g, ' ').trim();
  removeElements(
    'a[href*="/tags/"], button, footer, nav, annotation, .katex-html, :is(h1, h2, h3) > a, [role=tablist]',
  );
  root
    .querySelectorAll<HTMLElement>('[role=tabpanel]')
    .forEach((tab) => tab.previousElementSibling?.role === 'tabpanel' && (tab.hidden = true));
  removeElements('[role=tabpanel][hidden]');
  root.querySelectorAll('pre br').forEach((lineBreak) => lineBreak.replaceWith('\n'));
  const code = [...root.querySelectorAll('pre')].map(({ textContent }) => textContent.trimEnd());
  removeElements('pre');
  const text = [...root.querySelectorAll('h1, h2, h3, p, li')]
    .map(({ textContent }) => normalizeText(textContent))
    .filter(Boolean);
  const links = [...page.querySelectorAll(sidebar)].map((link) =>
    link.getAttribute('href')?.replace(/\/$/, ''),
  );
  return { text, code, links };
}

/** Compares the pages at `urls`, and returns a message for each difference. */
export async function comparePages(
  urls: string[],
  directories: Record<ToolName, string>,
): Promise<{ pageCount: number; differences: string[] }> {
  await using browser = await launchBrowser();
  const page = await browser.newPage();
  const readContent = (tool: ToolName, url: string) =>
    page.evaluate(extractContent, {
      html: readText(directories[tool], url, 'index.html'),
      ...SELECTORS[tool],
    });
  const differences = [];
  let pageCount = 0;
  for (const url of urls) {
    const expected = await readContent('docusaurus', url);
    const actual = await readContent('refbook', url);
    if (!expected) continue;
    pageCount++;
    for (const key of ['text', 'code', 'links'] as const) {
      const expectedJson = JSON.stringify(expected[key]);
      const actualJson = JSON.stringify(actual?.[key]);
      if (expectedJson !== actualJson)
        differences.push(`${url}, ${key}:\n  Docusaurus ${expectedJson}\n  Refbook    ${actualJson}`);
    }
  }
  return { pageCount, differences };
}
