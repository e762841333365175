import { readFileSync } from 'node:fs';
import { join } from 'node:path';

function readTable(name) {
  const [header, ...rows] = readFileSync(join(__dirname, '../fixtures', name), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index] ?? ''])));
}

/** The operations that the example API must have. */
export const OPERATIONS = readTable('operations.tsv');

/** The other routes that the example site must have, for a product with this slug. */
export const listExpectedRoutes = (slug) =>
  readTable('routes.tsv').map(({ kind, path, leads_to: to }) => ({
    kind: kind === 'legacy' ? 'redirect' : kind,
    path: path.replaceAll('{product}', slug).replace(/(.)\/$/, '$1'),
    to: to.replaceAll('{product}', slug),
  }));
