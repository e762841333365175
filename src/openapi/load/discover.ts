import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import type { SiteFiles } from '../../support/site-files';
import { toJsonObject } from '../../json-schema/json-value';
import type { ReadContext } from './documents';
import { LIMITS } from './limits';
import { parseText } from './parse-text';
import { isRootDocument } from './version';

const SPEC_FILE = /\.(ya?ml|json)$/i;

const listCandidateFiles = (files: SiteFiles): string[] =>
  files.list('openapi').filter((file) => SPEC_FILE.test(file) && !/\/[._]/.test(file));

/** The overlays among the files in openapi/ for which `filter` is true. */
export const listOverlayFiles = (files: SiteFiles, filter: (file: string) => boolean): string[] =>
  listCandidateFiles(files)
    .filter(filter)
    .filter((file) => files.bytes(file).length <= LIMITS.fileBytes)
    .filter((file) => /(^|[{,]\s*)["']?overlay["']?\s*:\s*["']?1\b/m.test(files.text(file)));

async function classifyFile(
  file: string,
  { files, cache }: ReadContext,
): Promise<'root' | 'library' | 'part'> {
  try {
    if (files.bytes(file).length > LIMITS.fileBytes) return 'root';
    const text = files.text(file);
    if (!/\b(openapi|swagger)["']?\s*:\s*["']?\d/.test(text)) return 'part';
    // JSON needs no lines here, and finding them is most of its cost.
    const value: unknown = /\.json$/i.test(file)
      ? JSON.parse(text)
      : (await parseText('', text, cache)).value;
    const { paths, webhooks, 'x-webhooks': hooks } = toJsonObject(value);
    if (!isRootDocument(value)) return 'part';
    return [paths, webhooks, hooks].some((map) => Object.keys(toJsonObject(map)).length > 0)
      ? 'root'
      : 'library';
  } catch {
    return 'root'; // Reading it as a spec reports what is wrong.
  }
}

/** The specs in openapi/, and the other files at its top, which have no effect unless a spec references them. */
export async function discoverSpecs(
  context: ReadContext,
): Promise<{ roots: string[]; nonSpecFiles: string[] }> {
  const candidates = listCandidateFiles(context.files);
  const roles = await Promise.all(candidates.map((file) => classifyFile(file, context)));
  const filterByRole = (role: string): string[] => candidates.filter((_, index) => roles[index] === role);
  const nonSpecFiles = filterByRole('part').filter((file) => posix.dirname(file) === 'openapi');
  const byDepth = (a: string, b: string): number => a.split('/').length - b.split('/').length;
  const roots = [filterByRole('root'), filterByRole('library')].find((found) => found.length > 0);
  if (roots) return { roots: roots.toSorted(byDepth), nonSpecFiles };
  return { roots: nonSpecFiles.length > 0 ? nonSpecFiles : candidates.slice(0, 1), nonSpecFiles: [] };
}

function listFileNames(files: SiteFiles, directory: string): string[] {
  const listed = files.list(directory).map((file) => file.slice(directory.length + 1));
  try {
    return listed.length > 0 ? listed : readdirSync(files.absolute(directory));
  } catch {
    return [];
  }
}

/** The spec of each release in `directory`: `1.17.0.yaml`, `v1.17.0.json` or `api-1.17.0.yaml`. */
export function listReleaseFiles(files: SiteFiles, directory: string): { version: string; file: string }[] {
  const clean = posix.normalize(directory).replace(/\/$/, '');
  return listFileNames(files, clean).flatMap((name) => {
    const version = /^(?:[^/]*?[-_])??v?(\d[^/]*)\.(?:ya?ml|json)$/i.exec(name)?.[1];
    return version ? [{ version, file: `${clean}/${name}` }] : [];
  });
}
