import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { loadApis } from '../openapi/load-apis';
import { findYamlFile } from '../config/load-settings';
import { createApiSettings } from '../config/openapi';
import { createDefaultSettings, SETTINGS_FILE } from '../config/settings';
import { NO_CACHE } from '../support/cache';
import { isUrl } from '../support/shared/url';
import { formatProblem, InputError } from '../support/problem';
import { createDiskFiles, isFile } from '../support/site-files';
import { isInside, toRelativeName } from './file-system';
import type { NewFiles } from './new-files';
import { toYamlWithSchema, writeProject, type ProjectResult } from './project';
import { copySpec, findSpecFiles } from './spec-files';
import { STARTER_GUIDES, STARTER_SPEC } from './starter';

/** Reads the spec before anything is written, so that an invalid argument leaves nothing to clean up. */
async function readSpecTitle(directory: string, spec: string): Promise<string | undefined> {
  const cacheDirectory = mkdtempSync(join(tmpdir(), 'refbook-init-'));
  try {
    const settings = { ...createDefaultSettings(), openapi: [createApiSettings(spec)] };
    const { apis, problems } = await loadApis({
      files: createDiskFiles(directory),
      settings,
      cache: NO_CACHE,
      cacheDirectory,
    });
    const errors = problems.filter(({ severity }) => severity === 'error');
    if (errors.length === 0) return apis[0]?.title;
    const messages = errors.map((problem) =>
      problem.file === SETTINGS_FILE ? problem.message : formatProblem(problem),
    );
    throw new InputError([...messages, 'Nothing was written.'].join('\n'));
  } finally {
    rmSync(cacheDirectory, { recursive: true, force: true });
  }
}

async function addSpec(
  root: string,
  spec: string,
  files: NewFiles,
): Promise<{ title?: string; openapi: string }> {
  if (isUrl(spec)) return { title: await readSpecTitle(root, spec), openapi: spec };

  const path = resolve(spec);
  if (!isFile(path)) {
    throw new InputError(
      `There is no file at ${path}. Set --openapi to a YAML or JSON file, or an http(s) URL.`,
    );
  }
  const { directory } = findSpecFiles(path);
  const title = await readSpecTitle(directory, toRelativeName(directory, path));
  if (isInside(root, directory)) return { title, openapi: toRelativeName(root, path) };

  let targetDirectory = 'openapi';
  for (let count = 2; existsSync(join(root, targetDirectory)); count++) targetDirectory = `openapi-${count}`;
  return { title, openapi: copySpec(path, targetDirectory, files) };
}

/** Creates a site in `root`. Sample guides and a sample spec are added only if it has none. */
export async function initSite(
  root: string,
  { openapi, packageDirectory }: { openapi?: string; packageDirectory: string },
): Promise<ProjectResult> {
  const existingSettings = findYamlFile({ has: (name) => existsSync(join(root, name)) }, SETTINGS_FILE);
  if (existingSettings && openapi !== undefined) {
    throw new InputError(
      `${join(root, existingSettings)} exists, and is never overwritten. Name the spec there, as "openapi: ${openapi}".`,
    );
  }
  const hasGuides = existsSync(join(root, 'content', 'docs'));
  const files: NewFiles = new Map(hasGuides ? [] : Object.entries(STARTER_GUIDES));

  let api: { title?: string; openapi?: string } = {};
  if (openapi !== undefined) api = await addSpec(root, openapi, files);
  else if (!existingSettings && !existsSync(join(root, 'openapi'))) {
    api = { openapi: 'openapi/api.yaml' };
    files.set('openapi/api.yaml', STARTER_SPEC);
  }

  const settings = {
    title: api.title ?? 'Documentation',
    tagline: 'Guides and API reference',
    openapi: api.openapi,
    colorMode: { respectPrefersColorScheme: true },
  };
  files.set(existingSettings ?? SETTINGS_FILE, toYamlWithSchema('site', settings));
  return writeProject(root, files, packageDirectory);
}
