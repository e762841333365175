import { filterEntries, findAncestorKeys, addKeys } from '../../../src/components/sidebar/sidebar-tree';

const add = { label: 'Create a pet', href: '/api/add-pet', method: 'POST' };
const list = { label: 'List pets', href: '/api/get-pets', method: 'GET' };
const entries = addKeys(
  [
    { ...list, isReference: true },
    { label: 'Animals', items: [add, list] },
    { label: 'Animals', items: [] },
  ],
  'api',
);
const listLabels = (found) => found.map(({ label, items }) => (items ? [label, listLabels(items)] : label));

test('keys distinguish identical items, and do not depend on how a list was truncated', () => {
  expect(entries[1].key).not.toBe(entries[2].key);
  expect(addKeys([{ label: 'Animals', items: [list] }], 'api')[0].items[0].key).toBe(entries[1].items[1].key);
});

test('the ancestor keys lead to the page itself, not to a reference to it', () => {
  expect(findAncestorKeys(entries, '/api/get-pets')).toEqual([entries[1].key, entries[1].items[1].key]);
  expect(findAncestorKeys(entries, '/elsewhere')).toEqual([]);
});

test.each([
  ['post PET', 9, [['Animals', ['Create a pet']]]],
  ['AddPet', 9, [['Animals', ['Create a pet']]]],
  ['add-pet', 9, [['Animals', ['Create a pet']]]],
  [' animals list ', 9, [['Animals', ['List pets']]]],
  ['pet', 2, ['List pets', ['Animals', ['Create a pet']]]],
  ['.*', 9, []],
])('filtering by "%s", up to %i', (query, limit, expected) => {
  expect(listLabels(filterEntries(entries, query, limit))).toEqual(expected);
});
