import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { SPEC } from '../build/release/directories';
import { createUserEnv, runRefbook } from '../support/command';
import { createTempDirectory, writeFiles } from '../support/directories';
import { ROOT } from '../support/sites';

jest.setTimeout(900_000);

/** The last commit of each stored format. */
const RELEASES = ['fac3baa', '4ae3f0b'];

/** Checks a release out of the git history and installs its own lock file, once for each machine. */
function installRelease(commit) {
  const directory = join(
    process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
    `refbook-release-${commit}`,
  );
  const completionMarker = join(directory, 'installed');
  if (existsSync(completionMarker)) return directory;
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  execFileSync('git', ['archive', '--output', join(directory, 'release.tar'), commit], { cwd: ROOT });
  execFileSync('tar', ['-xf', 'release.tar'], { cwd: directory });
  const flags = ['--omit=dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--loglevel=error'];
  execFileSync('npm', ['ci', ...flags], { cwd: directory });
  writeFileSync(completionMarker, '');
  return directory;
}

const createShadow = (path, name) => ({
  [`src/gatsby-theme-refbook/components/${path}.jsx`]: `
    import { ${name} as Original } from 'gatsby-theme-refbook/src/components/${path}';
    export const ${name} = (props) => <><Original {...props} /><i>Our own ${name}.</i></>;`,
});

test.each(RELEASES)(
  'a site with the .refbook and public of %s builds, with its three shadows',
  async (commit) => {
    const root = createTempDirectory({
      'content/docs/a.md': '---\ntags: [Basics]\n---\n# Before\n\nCall `GET /books`.',
      'content/docs/gone.md': '# Gone',
      'openapi/api.json': SPEC,
      'public/mine.txt': 'Not made by a build.',
      ...createShadow('navbar/Logo', 'Logo'),
      ...createShadow('layout/Footer', 'Footer'),
      ...createShadow('doc/DocFooter', 'DocFooter'),
    });
    const readOutput = (path) => readFileSync(join(root, 'public', path), 'utf8');
    execFileSync(process.execPath, [join(installRelease(commit), 'bin/refbook.js'), 'build', root], {
      env: createUserEnv({ GATSBY_ADAPTERS_MANIFEST: 'module.exports = [];' }),
    });
    expect(readOutput('docs/gone/index.html')).toContain('Gone');

    rmSync(join(root, 'content/docs/gone.md'));
    writeFiles(root, { 'content/docs/b.md': '# After' });
    expect(await runRefbook(['build', root])).toMatchObject({ status: 0, stderr: '' });

    const page = readOutput('docs/a/index.html');
    for (const text of ['After', 'Our own Logo.', 'Our own Footer.', 'Our own DocFooter.', 'list-books'])
      expect(page).toContain(text);
    const resources = [...page.matchAll(/ (?:src|href)="(\/[^"]+\.(?:js|css))"/g)].map(([, path]) => path);
    expect(resources.length).toBeGreaterThan(0);
    expect(resources.filter((path) => !existsSync(join(root, 'public', path)))).toEqual([]);
    expect(existsSync(join(root, 'public/docs/gone'))).toBe(false);
    expect(readOutput('mine.txt')).toBe('Not made by a build.');
  },
);
