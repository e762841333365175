import { basename, join, posix } from 'node:path';
import { listFilesRecursively, isFile } from '../../support/site-files';
import { MARKDOWN_FILE } from '../core/modules';
import type { SourceApi } from './types';

const KINDS = ['api', 'info', 'tag', 'schema'];

export const GENERATED_PAGE = new RegExp(`\\.(${KINDS.join('|')})\\.mdx$`);
const GENERATED_DATA =
  /^(sidebar\.[jt]s|versions\.json|.*\.(ParamsDetails|RequestSchema|StatusCodes|Schema)\.json)$/;

const containsFile = ({ directory }: SourceApi, name: string): boolean =>
  directory === '' || name.startsWith(`${directory}/`);

/** Finds the API that docusaurus-openapi-docs generated a file for. `name` is relative to the docs directory. */
export function findApiByFile(name: string, apis: SourceApi[]): SourceApi | undefined {
  const isGenerated = GENERATED_PAGE.test(name) || GENERATED_DATA.test(basename(name));
  return isGenerated ? apis.findLast((api) => containsFile(api, name)) : undefined;
}

/** Finds the API that a doc id belongs to, whether or not its pages have been generated. */
export function findApiByDocId(id: string, docsDirectory: string, apis: SourceApi[]): SourceApi | undefined {
  const hasFile = (extension: string): boolean => isFile(join(docsDirectory, id + extension));
  const wasGenerated = KINDS.some((kind) => hasFile(`.${kind}.mdx`));
  const isHandwritten = hasFile('.md') || hasFile('.mdx');
  return apis.findLast(
    (api) => containsFile(api, id) && (wasGenerated || (api.directory !== '' && !isHandwritten)),
  );
}

/** Whether every Markdown file in an API's directory is generated. */
export const hasOnlyGeneratedPages = (api: SourceApi, docsDirectory: string): boolean =>
  listFilesRecursively(join(docsDirectory, api.directory)).every(
    ([name]) => !MARKDOWN_FILE.test(name) || findApiByFile(posix.join(api.directory, name), [api]),
  );
