import { findYamlFile } from '../../config/load-settings';
import { SETTINGS_FILE } from '../../config/settings';
import type { Location } from '../../support/problem';
import type { SiteFiles } from '../../support/site-files';

/** The line of the settings that holds `text`, or else the one that starts the `openapi` setting. */
export function locateSetting(files: SiteFiles, text: string): Location | undefined {
  const file = findYamlFile(files, SETTINGS_FILE);
  if (!file) return undefined;
  const lines = files.text(file).split('\n');
  const start = lines.findIndex((line) => /^\s*openapi\s*:/.test(line));
  const index = lines.findIndex((line, at) => at >= start && line.includes(text));
  return start < 0 ? undefined : { file, line: Math.max(index, start) + 1 };
}
