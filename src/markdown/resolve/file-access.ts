import type { Settings } from '../../config/settings';
import { checkExternalFile } from '../../support/external-files';
import { createError, hasErrors, type Location, type Problem } from '../../support/problem';
import { isSecretFile, describeSecretFile } from '../../support/secret-files';
import type { SiteFiles } from '../../support/site-files';

interface FileAccessContext {
  files: SiteFiles;
  settings: Settings;
  problems: Problem[];
  findRawSpec?(file: string): string | undefined;
}

/** Whether a page may show, import or link to `file`. Whatever speaks against it is added to `problems`. */
export function checkFileAccess(
  file: string,
  at: Location,
  { files, settings, problems, findRawSpec }: FileAccessContext,
): boolean {
  const level = settings.checks.outsideFiles;
  // A symbolic link in the site's directories has already been reported.
  const isKnown = level === 'warn' && files.links.some((link) => `${file}/`.startsWith(`${link}/`));
  const found = isKnown ? [] : checkExternalFile(files, file, level, at);
  if (isSecretFile(files, file))
    found.push(
      createError(
        at,
        `${describeSecretFile(file)} Remove this use of it, or use a copy with another name and no secrets.`,
      ),
    );
  const rawSpecMessage = hasErrors(found) ? undefined : findRawSpec?.(file);
  if (rawSpecMessage) found.push(createError(at, rawSpecMessage));
  problems.push(...found);
  return !hasErrors(found);
}
