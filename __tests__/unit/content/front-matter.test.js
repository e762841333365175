import { splitFrontMatter } from '../../../src/content/front-matter';
import { formatProblem } from '../../../src/support/problem';
import { loadDocsInMemory, createFrontMatter } from '../../support/site-in-memory';

function split(text) {
  const { problems, body, ...rest } = splitFrontMatter('a.md', text);
  expect(body.split('\n')).toHaveLength(text.split('\n').length);
  return { ...rest, body: body.trim(), problems: problems.map(formatProblem) };
}

test.each([
  '{/* note */}\n---\ndraft: true\n---',
  '<!--\nnote\n-->\n\n---\ndraft: true\n---',
  '\u200b---\ndraft: true\n---',
  '----\ndraft: true\n----',
  '---\ndraft: true\n-----',
  '--\ndraft: true\n--',
  '—\ndraft: true\n—',
  '—-\ndraft: true\n–––',
  '***\ndraft: true\n***',
  '---yaml\ndraft: true\n...',
  '--- # keys\ndraft: true\n---\u00a0',
  '  ---\n  draft: true\n  ---',
])('%j is obeyed', (block) => {
  expect(split(`${block}\nText\n\n---\n\nMore`)).toMatchObject({
    frontMatter: { draft: true },
    body: 'Text\n\n---\n\nMore',
    problems: [],
  });
});

test.each([
  ['+++\ndraft = true\n+++', 1, 'This front matter is not YAML.'],
  ['{\n  "draft": true\n}', 1, 'This front matter is not YAML.'],
  ['owner: me\ndraft: true\n---', 1, 'no line of "---" starts it'],
  ['Draft: true', 1, 'no line of "---" starts it'],
  ['--- draft: true ---', 1, 'lines of their own'],
  ['---title: A\ndraft: true\n---', 1, 'lines of their own'],
  ['---\ndraft: true', 1, 'The front matter never ends.'],
  ['# A\n\n---\ndraft: true\n---', 3, 'only at the very top'],
  ['import A from "a";\n\n---\ntitle: A\ndraft: true\n---', 3, 'only at the very top'],
  ['---\ntitle: A\n---\n---\ndraft: true\n---', 4, 'only once'],
  ['---\ndraft = true\n---', 1, 'key: value'],
  ['---\ndraft: ture\n---', 2, 'draft'],
])('%j is an error, and is not shown', (block, line, message) => {
  const { problems, body } = split(`${block}\n\nText`);
  expect(problems).toEqual([expect.stringContaining(`a.md:${line}: error: `)]);
  expect(problems[0]).toContain(message);
  expect(body).not.toMatch(/draft/i);
  expect(body).toContain('Text');
});

test.each([
  'Note: read this first.',
  'Description: a guide\nAuthor: us',
  '----\nNote: between rules\n----',
  'Title\n---\n\nhttps://example.com\n---',
  '# A\n\n```md\n---\ntitle: A\ndraft: true\n---\n```',
  '<CodeBlock>{`\n---\ndraft: true\n---\n`}</CodeBlock>',
  '<!--\n---\ndraft: true\n---\n-->\nText',
])('%j is text', (text) => {
  expect(split(text)).toMatchObject({ frontMatter: {}, body: text, problems: [] });
});

test.each([
  'darft: true',
  'Draft: yes',
  'drafts: true',
  'is_draft: true',
  'isDraft: "true"',
  'Unlisted: true',
  'unlsited: true',
  'un-listed: true',
  'published: false',
  'publish: no',
  'hidden: true',
  'private: true',
  'status: draft',
])('%s keeps the page from being published', async (line) => {
  const { lines, routes } = await loadDocsInMemory({
    'a.md': '',
    'b.md': createFrontMatter('title: B', line),
  });
  expect(routes.has('/docs/b')).toBe(false);
  expect(lines).toEqual([
    expect.stringMatching(/^content\/docs\/b.md:3: warning: ".*" seems meant to hide this page/),
  ]);
});

test.each([
  'published: true',
  'published: 2024-01-02',
  'darft: false',
  'craft: joinery',
  'side: true',
  'status: stable',
  'status: draft\ndraft: false',
  'hidden: true\nunlisted: true',
  'verify: true',
])('%j is published', async (line) => {
  const { lines, routes } = await loadDocsInMemory({ 'a.md': '', 'b.md': createFrontMatter(line) });
  expect([routes.has('/docs/b'), lines]).toEqual([true, []]);
});

test('one of our keys in another spelling is reported', () => {
  expect(split(createFrontMatter('sidebar-position: 2')).problems).toEqual([
    'a.md:2: warning: The key "sidebar-position" does nothing. Did you mean "sidebar_position"?',
  ]);
});

test.each([
  ['Issue #42 and C# tips', 'Issue #42 and C# tips', 0],
  ['#1 tips', '#1 tips', 0],
  ['Tips # shorten this', 'Tips', 0],
  ['"Tips" #42', 'Tips', 0],
  ['Join #general', 'Join', 1],
])('title: %s', (typed, title, warnings) => {
  const { frontMatter: found, problems } = split(createFrontMatter(`title: ${typed}`, '#2 comment', 'id: a'));
  expect([found.title, problems.length]).toEqual([title, warnings]);
});
