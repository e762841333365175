import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBuildDirectory, ROOT } from '../../support/sites';
import {
  listUrls,
  listAnchors,
  listGraphqlFields,
  findMissingLines,
  readReleasedLines,
  listCssTokens,
} from './surface';

const directory = getBuildDirectory('example');

test('the example serves every released URL', () => {
  expect(findMissingLines('urls.txt', listUrls(directory))).toEqual([]);
});

test('every link to a field or a section of the reference still has its target', () => {
  const missing = readReleasedLines('anchors.txt').flatMap((line) => {
    const [path, ...ids] = line.split('\t');
    const kept = new Set(listAnchors(directory, path));
    return ids.filter((id) => !kept.has(id)).map((id) => `${path}#${id}`);
  });
  expect(missing).toEqual([]);
});

test('the stylesheet sets every design token', () => {
  const sheets = readdirSync(directory).filter((name) => name.endsWith('.css'));
  const css = sheets.map((name) => readFileSync(join(directory, name), 'utf8')).join('\n');
  expect(findMissingLines('tokens.txt', listCssTokens(css))).toEqual([]);
});

test('GraphQL has every type, field and argument, and each field has its type', () => {
  // `gatsby build` writes this beside the types of the queries.
  const schema = readFileSync(join(ROOT, '.cache/schema.gql'), 'utf8');
  expect(findMissingLines('graphql.txt', listGraphqlFields(schema))).toEqual([]);
});
