import { runRefbook } from '../../support/command';
import { createTempDirectory } from '../../support/directories';
import { SITE_DIRECTORIES, formatPageLines } from './directories';
import { findMissingLines } from './surface';

const ENGLISH = {
  Archives: 'Archive',
  Auteurs: 'Authors',
  Étiquettes: 'Tags',
  'Articles étiquetés « news »': 'Posts tagged “news”',
  'Référence de l’API': 'API Reference',
};

test.each(Object.keys(SITE_DIRECTORIES))('a directory with %s has the pages that it had', async (form) => {
  const { status, stdout } = await runRefbook([
    'check',
    createTempDirectory(SITE_DIRECTORIES[form]),
    '--json',
  ]);
  const { pages, problems } = JSON.parse(stdout);
  expect([status, problems.filter(({ severity }) => severity === 'error')]).toEqual([0, []]);
  // That release had no French of its own, so these pages had their English titles.
  const getEnglishTitle = ({ path, title }) => (path.startsWith('/fr/') && ENGLISH[title]) || title;
  const titled = pages.map((page) => ({ ...page, title: getEnglishTitle(page) }));
  expect(
    findMissingLines('pages.txt', formatPageLines(form, titled)).filter((line) =>
      line.startsWith(`${form}\t`),
    ),
  ).toEqual([]);
});
