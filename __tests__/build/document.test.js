import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import escape from 'lodash/escape';
import { getBuildDirectory, getSiteDirectory } from '../support/sites';

test.each(['example', 'layout'])('each page of %s has its own head, and links the stylesheet', (name) => {
  const directory = getBuildDirectory(name);
  const problems = readdirSync(join(directory, 'page-data'), { recursive: true })
    .filter((file) => file.endsWith('page-data.json'))
    .map((file) => JSON.parse(readFileSync(join(directory, 'page-data', file), 'utf8')))
    .flatMap(({ path, result }) => {
      const { head } = result.data.route.frame.layout;
      const html = readFileSync(join(directory, path, path.endsWith('.html') ? '' : 'index.html'), 'utf8');
      const title = /<title[^>]*>(.*?)<\/title>/.exec(html)?.[1].replaceAll('&#x27;', '&#39;');
      const checks = {
        title: title === escape(head.title),
        canonical: /rel="canonical" href="(.*?)"/.exec(html)?.[1] === head.canonical,
        stylesheet:
          /<link rel="stylesheet" href="[^"]*\/styles\./.test(html) && !html.includes('<style data-href'),
        'NUL byte': !html.includes('\0'),
      };
      return Object.keys(checks).flatMap((check) => (checks[check] ? [] : `${path}: ${check}`));
    });
  expect(problems).toEqual([]);
});

test.each(['example', 'layout'])(
  'the scripts of %s have the compile hint, and contain no directory of the build machine',
  (name) => {
    const scripts = readdirSync(getBuildDirectory(name)).filter((file) => file.endsWith('.js'));
    const getText = (file) => readFileSync(join(getBuildDirectory(name), file), 'utf8');
    // `npm start` and `gatsby build` each leave their scripts in the directory.
    const home = getText('index.html');
    const atStart = scripts.filter((file) => /^(app|framework)-/.test(file) && home.includes(file));
    expect(atStart.map((file) => getText(file).split('\n')[0])).toEqual(
      Array(2).fill('//# allFunctionsCalledOnLoad'),
    );
    expect(scripts.filter((file) => getText(file).includes(`"${getSiteDirectory(name)}"`))).toEqual([]);
  },
);
