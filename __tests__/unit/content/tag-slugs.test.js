import { createTagSlugger } from '../../../src/content/tag-slugs';
import { createFrontMatter, loadSiteInMemory } from '../../support/site-in-memory';

function listSlugs(given) {
  const tags = given.map((tag) => (typeof tag === 'string' ? { name: tag } : tag));
  return tags.map(createTagSlugger(tags));
}

test.each([
  [
    ['C', 'C++', 'C#', 'c++'],
    ['c', 'c-plus-plus', 'c-sharp', 'c-plus-plus'],
  ],
  [
    ['C++', 'C#'],
    ['c-plus-plus', 'c-sharp'],
  ],
  [
    ['C++', 'F#', 'Été', 'constructor'],
    ['c', 'f', 'ete', 'constructor'],
  ],
  [
    ['.NET', 'net'],
    ['dot-net', 'net'],
  ],
  [
    ['Node.js', 'node js', 'OAuth2', 'o-auth-2'],
    ['node-js', 'node-js', 'o-auth-2', 'o-auth-2'],
  ],
  [
    ['resume', 'résumé'],
    ['resume', 'resume-f8918d'],
  ],
  [
    ['C', 'C#', 'C sharp'],
    ['c', 'c-2e26e6', 'c-sharp'],
  ],
  [
    ['++', '#'],
    ['plus-plus', 'sharp'],
  ],
  [
    [{ name: 'The C language', permalink: '/c' }, 'C++'],
    ['/c', 'c-plus-plus'],
  ],
  [
    [{ name: 'C++', permalink: '/cpp' }, 'C#'],
    ['/cpp', 'c'],
  ],
])('the tags %j are at %j, in any order', (tags, slugs) => {
  expect(listSlugs(tags)).toEqual(slugs);
  expect(listSlugs(tags.toReversed())).toEqual(slugs.toReversed());
});

test('C, C++ and C# each list their own docs and posts', async () => {
  const [a, b] = [createFrontMatter('tags: [C, C++]'), createFrontMatter('tags: ["C#"]')];
  const { categories, blogs, lines } = await loadSiteInMemory({
    'content/docs/a.md': a,
    'content/docs/b.md': b,
    'content/blog/2025-01-01-a.md': a,
    'content/blog/2025-01-02-b.md': b,
  });
  const listed = [...categories, ...blogs[0].lists]
    .filter(({ path }) => path.includes('/tags/'))
    .map(({ path, cards, posts }) => [path, (cards ?? posts).map(({ title }) => title)]);
  expect(lines).toEqual([]);
  expect(Object.fromEntries(listed)).toEqual({
    '/docs/tags/c': ['a'],
    '/docs/tags/c-plus-plus': ['a'],
    '/docs/tags/c-sharp': ['b'],
    '/blog/tags/c': ['a'],
    '/blog/tags/c-plus-plus': ['a'],
    '/blog/tags/c-sharp': ['b'],
  });
});
