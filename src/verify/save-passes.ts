import { PASSES_FILE, readPasses } from '../checks/examples/passes';
import { replaceFile } from '../init/file-system';
import type { SiteFiles } from '../support/site-files';
import type { GuideResult } from './types';

/** Adds the guides that passed to the record. One that failed is removed, and one that did not run is kept. */
export function savePasses(files: SiteFiles, guides: GuideResult[]): void {
  const passes = new Map(Object.entries(readPasses(files).passes).filter(([file]) => files.has(file)));
  for (const { file, status, digest } of guides.filter(({ role }) => !role)) {
    if (status === 'passed') passes.set(file, { passed: new Date().toISOString(), steps: digest });
    if (status === 'failed') passes.delete(file);
  }
  const sorted = Object.fromEntries([...passes].sort(([a], [b]) => a.localeCompare(b, 'en')));
  replaceFile(files.absolute(PASSES_FILE), `${JSON.stringify(sorted, null, 2)}\n`);
}
