import memoize from 'lodash/memoize';
import type { Site } from '../site/types';
import type { OutputFile } from '../support/output-file';
import { OUTPUT_SOURCES } from './sources';
import type { OutputSource } from './types';

/** Returns a function that finds a file of the build, and generates its output source's files on first use. */
export function createOutputResolver(site: Site): (path: string) => Promise<OutputFile | undefined> {
  const getFiles = memoize(
    async (source: OutputSource) => new Map((await source.files(site)).map((file) => [file.path, file])),
  );
  return async (path) => {
    for (const source of OUTPUT_SOURCES.filter((candidate) => candidate.serves(path, site))) {
      const file = (await getFiles(source)).get(path);
      if (file) return file;
    }
    return undefined;
  };
}
