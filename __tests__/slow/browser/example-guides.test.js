// The example's tested guides, on its sandbox. slow/guide-runner.test.js has the details, and a real server.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { browseSite } from '../../support/browser';
import { getRunnableBlocks, runStep } from '../../support/guide-runner';
import { ROOT } from '../../support/sites';

const DOCS = join(ROOT, 'content/docs');
const site = browseSite('example');

const guides = readdirSync(DOCS, { recursive: true })
  .filter((file) => /\.mdx?$/.test(file))
  .map((file) => ({
    path: `/docs/${file.replace(/\.mdx?$/, '')}`,
    text: readFileSync(join(DOCS, file), 'utf8'),
  }))
  .filter(({ text }) => /^verify: true$/m.test(text));

const countRequestBlocks = (text) =>
  [...text.matchAll(/^```bash(.*)\n([^]*?)^```/gm)].filter(
    ([, meta, code]) => !meta.includes('verify=skip') && code.includes('"$API_URL/'),
  ).length;

test.each(guides)(
  '$path runs from its first step to its last, and contacts only the site',
  async ({ path, text }) => {
    const urls = [];
    const before = (opened) => opened.on('request', (request) => urls.push(request.url()));
    const page = await site.open(encodeURI(path), { before, reducedMotion: 'reduce' });
    const blocks = await getRunnableBlocks(page).all();
    expect(blocks.length).toBeGreaterThanOrEqual(Math.max(1, countRequestBlocks(text)));
    // An error would follow the last status.
    for (const block of blocks) expect(await runStep(block)).toMatch(/^\d{3} .* Simulated response$/);
    expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect(page.errors).toEqual([]);
  },
);
