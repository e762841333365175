import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import defaultsDeep from 'lodash/defaultsDeep';
import isEqual from 'lodash/isEqual';
import kebabCase from 'lodash/kebabCase';
import { stringify } from 'yaml';
import { detectPackageManager, getInstallSettings } from '../../create-refbook/package-manager';
import { resolveRealPath, replaceFile } from './file-system';
import { writeNewFiles, type NewFiles } from './new-files';
import {
  getListedSource,
  PACKAGE_NAME,
  resolvePackageSource,
  readManifest,
  type Manifest,
} from './package-source';

const SCRIPTS = {
  start: 'refbook develop',
  build: 'refbook build',
  serve: 'refbook serve',
  check: 'refbook check',
};

const IGNORED = ['node_modules', '/public', '/.refbook', ''].join('\n');

export interface ProjectResult {
  /** The files that already existed, and were not overwritten. */
  kept: string[];
  /** Whether dependencies have yet to be installed. */
  needsInstall: boolean;
}

/**
 * Writes a site's files with a package.json and a .gitignore. An existing package.json gains only missing entries.
 */
export function writeProject(
  root: string,
  files: NewFiles,
  packageDirectory: string,
  packages: Record<string, string> = {},
): ProjectResult {
  const existing = readManifest(root);
  const listedSource = getListedSource(existing);
  const source = listedSource ?? resolvePackageSource(packageDirectory, resolveRealPath(root));
  const dependencies = { ...(listedSource === undefined && { [PACKAGE_NAME]: source }), ...packages };
  const installSettings = getInstallSettings(detectPackageManager(), source);
  const installFiles = Object.entries(installSettings.files).filter(
    ([name]) => !existsSync(join(root, name)),
  );
  const needsInstall = Object.keys(dependencies).length > 0;
  const needed: Manifest = {
    scripts: SCRIPTS,
    ...(needsInstall && { dependencies }),
  };
  const file = join(root, 'package.json');
  const base = existing ?? {
    name: kebabCase(basename(root)).replace(/[^a-z\d-]/g, '') || 'docs',
    private: true,
  };
  const manifest: Manifest = defaultsDeep(structuredClone(base), needed, installSettings.manifest);
  const indent = (existing && /^[ \t]+/m.exec(readFileSync(file, 'utf8'))?.[0]) ?? 2;
  const kept = writeNewFiles(root, new Map([...files, ...installFiles, ['.gitignore', IGNORED]]), () => {
    if (!isEqual(manifest, existing)) replaceFile(file, `${JSON.stringify(manifest, null, indent)}\n`);
  });
  return { kept, needsInstall };
}

/** Lists the files that were not overwritten, and the commands that start the new site. */
export function formatNextSteps(directory: string, { kept, needsInstall }: ProjectResult): string {
  const packageManager = detectPackageManager();
  const steps = [
    directory !== '.' && `cd ${/^[\w./-]+$/.test(directory) ? directory : `"${directory}"`}`,
    needsInstall && `${packageManager} install`,
    `${packageManager === 'pnpm' ? 'pnpm' : 'npx'} refbook develop`,
  ];
  return [
    ...kept.map((name) => `Kept the existing ${name}.`),
    '\nNext:',
    ...steps.filter(Boolean).map((step) => `  ${step}`),
  ].join('\n');
}

/** Serializes a YAML file of content/, after the comment that tells editors its JSON Schema. */
export function toYamlWithSchema(schema: 'site' | 'sidebars', value: unknown): string {
  const text = stringify(value, { aliasDuplicateObjects: false, lineWidth: 110 });
  return [
    `# yaml-language-server: $schema=../node_modules/${PACKAGE_NAME}/schemas/${schema}.json`,
    // In settings, `${NAME}` would be read from the environment.
    schema === 'site' ? text.replaceAll('${', () => '$${') : text,
  ].join('\n');
}
