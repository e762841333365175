import { posix } from 'node:path';
import type { Problem } from '../../support/problem';
import { checkFileAccess } from '../resolve/file-access';
import { resolveFromSite, suggestFile } from '../resolve/files';
import type { IncludedFile, MarkdownContext } from '../types';
import { parseFenceOptions } from './fence-options';

const FENCE_WITH_FILE = /(?:```|~~~|metastring=).*\bfile=.*/g;
const MAX_FILE_BYTES = 1_000_000;

/** `#L3-L9` at the end is another way to write `lines`. */
export const stripLineRange = (request: string): string => request.replace(/#L\d+(-(L?\d+)?)?$/, '');

function readIncludedFile(request: string, from: string, context: MarkdownContext): IncludedFile {
  const { files } = context;
  const path = request.normalize().replaceAll('\\', '/');
  const fromRoot = /^(?:@site|<rootDir>)?\/(.*)/.exec(path)?.[1];
  // A translation may use the file beside its original.
  const directories = [from, from.replace(/^content\/i18n\/[^/]+/, 'content')].map(posix.dirname);
  const names =
    fromRoot === undefined
      ? directories.map((directory) => posix.join(directory, path))
      : resolveFromSite(fromRoot);
  const file = names.find(files.has) ?? names[0]!;
  const reject = (message: string): IncludedFile => ({ file, problems: [{ severity: 'error', message }] });
  if (!files.has(file)) {
    const hint = suggestFile(path, from, files, () => true);
    return reject(
      `file=${request} names no file.${hint || ' Its path starts from this file, or from the site with @site/.'}`,
    );
  }
  const problems: Problem[] = [];
  if (!checkFileAccess(file, { file: from, line: 1 }, { ...context, problems })) return { file, problems };
  if (files.bytes(file).length > MAX_FILE_BYTES)
    return reject(`${file} is over 1 MB. Link to it, or copy the part that you need.`);
  const text = files.text(file);
  return text.includes('\0') ? reject(`${file} is not text. Link to it instead.`) : { file, text, problems };
}

/** The files that a page's fences name, by request. They are read before the page is parsed, as a part of its cache key. */
export function readIncludedFiles(
  body: string,
  from: string,
  context: MarkdownContext,
): Record<string, IncludedFile> {
  const requests = (body.match(FENCE_WITH_FILE) ?? [])
    .flatMap((line) => parseFenceOptions(line).get('file') ?? [])
    .map(stripLineRange);
  return Object.fromEntries(requests.map((request) => [request, readIncludedFile(request, from, context)]));
}
