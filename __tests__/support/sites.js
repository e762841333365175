import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');

export const getSiteDirectory = (name) =>
  name === 'example' ? ROOT : join(ROOT, '__tests__/fixtures/sites', name);

/** The output of `example` or of a site in fixtures/sites. `npm test` builds each once, before Jest starts. */
export function getBuildDirectory(name) {
  const directory = join(getSiteDirectory(name), 'public');
  if (!existsSync(join(directory, 'index.html'))) {
    throw new Error(`The site "${name}" is not built. Run: npx refbook build ${getSiteDirectory(name)}`);
  }
  return directory;
}
