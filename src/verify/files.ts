import { realpathSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { ScriptError } from '../http/parse/shell/host';
import { isSecretFile } from '../support/secret-files';
import { toSiteFileName, type SiteFiles } from '../support/site-files';
import { LIMITS, TOO_LARGE } from './shared/limits';

/** Reads the file `name` for a step of `guideFile`: from the guide's directory, the site's, or `static/`. */
export function readGuideFile(
  files: SiteFiles,
  guideFile: string,
  name: string,
  line: number,
): Uint8Array | undefined {
  const directories = /^(\/|~|\w:)/.test(name) ? [] : [posix.dirname(guideFile), '.', 'static'];
  const file = directories.map((directory) => posix.join(directory, name)).find((path) => files.has(path));
  if (!file) return undefined;
  const realName = toSiteFileName(realpathSync(files.absolute('.')), realpathSync(files.absolute(file)));
  if (/^(\.\.\/|\w:)/.test(realName) || isSecretFile(files, file))
    throw new ScriptError(
      line,
      `${name} is outside the site or holds secrets, so it is not read. Use a sample file.`,
    );
  if (statSync(files.absolute(file)).size > LIMITS.bytes)
    throw new ScriptError(line, `${name} ${TOO_LARGE}. Use a smaller one.`);
  return files.bytes(file);
}
