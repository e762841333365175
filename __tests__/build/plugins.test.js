import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runRefbook } from '../support/command';
import { createTempDirectory } from '../support/directories';
import { toMarkup } from '../support/markdown';
import { ROOT } from '../support/sites';

function createSite(markdown, files) {
  const root = createTempDirectory({ 'content/site.yaml': JSON.stringify({ markdown }, null, 1), ...files });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  return root;
}

/** In a process of its own, as Jest cannot import a module the way that Node does. */
function readOutput(root) {
  const script = `const { loadSite } = require('./scripts/load-source').loadSource('site/load-site');
    loadSite(process.argv[1]).then(({ docs, problems }) => console.log(JSON.stringify({ ...docs[0].body, problems })));`;
  const { tree, ...rest } = JSON.parse(execFileSync(process.execPath, ['-e', script, root], { cwd: ROOT }));
  return { html: toMarkup(tree), ...rest };
}

test('published plugins work unchanged, with their options, and the page stays data', () => {
  const { html, module, problems } = readOutput(
    createSite(
      {
        remarkPlugins: [
          ['remark-smartypants', { dashes: 'oldschool' }],
          'remark-breaks',
          'remark-directive',
          './kbd.cjs',
        ],
        rehypePlugins: [
          'rehype-slug',
          'rehype-autolink-headings',
          ['rehype-external-links', { rel: ['nofollow'] }],
          'rehype-highlight',
        ],
      },
      {
        'content/docs/a.mdx':
          '---\nkey: Tab\n---\n"A" 1--2 at 10:30\n[b](https://b.test) :kbd[]{.big}\n\n## C {#c--d}\n\n:::tip[E]\nF\n:::\n\n```js title="g"\nlet h\n```',
        'kbd.cjs': `const { visit } = require('unist-util-visit');
          module.exports = () => (tree, file) => visit(tree, 'textDirective', (node) => {
            if (node.name === 'kbd') Object.assign(node, { type: 'mdxJsxTextElement', attributes: [], children: [{ type: 'text', value: file.data.frontMatter.key }] });
          });`,
      },
    ),
  );
  expect([problems, module]).toEqual([[], undefined]);
  for (const part of [
    '“A” 1–2 at 10:30<br/>',
    'rel="nofollow"',
    '<kbd>Tab</kbd>',
    '<h2 id="c--d"><a ',
    '<Admonition type="tip" title="E">',
    'title="g"><span className="hljs-keyword">',
  ])
    expect(html).toContain(part);
});

test('a plugin that adds syntax with the tree builder of unified 10 works', () => {
  const { html, problems } = readOutput(
    createSite(
      { remarkPlugins: ['./percent.cjs'] },
      {
        'content/docs/a.md': 'a % b %',
        'percent.cjs': `const tokenize = (effects, ok) => (code) => {
            effects.enter('percent'); effects.consume(code); effects.exit('percent'); return ok;
          };
          function enter(token) {
            this.setData('count', (this.getData('count') ?? 0) + 1);
            this.enter({ type: 'inlineCode', value: '' }, token).value = '#';
          }
          function exit(token) { this.exit(token).value += this.getData('count'); }
          module.exports = function () {
            this.data('micromarkExtensions', [{ text: { 37: { tokenize } } }]);
            this.data('fromMarkdownExtensions', [{ enter: { percent: enter }, exit: { percent: exit } }]);
          };`,
      },
    ),
  );
  expect([problems, html]).toEqual([[], '<p>a <code>#1</code> b <code>#2</code></p>']);
});

test('an edit to a file that a plugin reads is seen in the next run', async () => {
  const root = createSite(
    { remarkPlugins: ['./plugins/say.mjs'] },
    {
      'content/docs/a.md': 'A',
      'plugins/say.mjs':
        "import { readFileSync } from 'node:fs';\nexport default () => (_, file) => void file.message(readFileSync(`${import.meta.dirname}/word.txt`, 'utf8'));",
    },
  );
  for (const word of ['first', 'second']) {
    writeFileSync(join(root, 'plugins/word.txt'), word);
    expect((await runRefbook(['check', root])).stdout).toContain(`says: ${word}`);
  }
});

test('an edit to a plugin, to what it imports or to its options is seen, though the page is cached', async () => {
  const settings = (end) => ({ remarkPlugins: [['./plugins/say.ts', { end }]] });
  const root = createSite(settings('!'), {
    'content/docs/a.md': 'A',
    'plugins/word.js': "export default 'one';",
    'plugins/say.ts':
      "import word from './word';\nexport default ({ end }: { end: string }) => (_: unknown, file: any) => void file.message(word + end);",
  });
  const getWarning = async () =>
    /a.md:1: warning: The plugin .\/plugins\/say.ts says: (.*)/.exec(
      (await runRefbook(['check', root])).stdout,
    )?.[1];
  expect(await getWarning()).toBe('one!');
  writeFileSync(join(root, 'plugins/word.js'), "export default 'two';");
  expect(await getWarning()).toBe('two!');
  writeFileSync(join(root, 'content/site.yaml'), JSON.stringify({ markdown: settings('?') }));
  expect(await getWarning()).toBe('two?');
});

test('a plugin that is missing, broken or throws is named', async () => {
  const root = createSite(
    { remarkPlugins: ['remark-not-there', './broken.mjs', './empty.mjs', './throws.mjs'] },
    {
      'content/docs/a.md': 'A',
      'broken.mjs': '\nexport default (',
      'empty.mjs': 'export const a = 1;',
      'throws.mjs': "export default () => () => { throw new Error('No'); };",
    },
  );
  const { stdout, status } = await runRefbook(['check', root]);
  expect([status, ...stdout.split('\n').slice(0, 4)]).toEqual([
    1,
    'content/docs/a.md:1: error: The plugin ./throws.mjs failed on this page: No. Fix the page or the plugin.',
    expect.stringMatching(/site.yaml:4: .*Run "npm install remark-not-there"/),
    expect.stringMatching(/site.yaml:5: .*broken.mjs:2: /),
    expect.stringMatching(/site.yaml:6: .*exports no plugin/),
  ]);
});
