import { z } from 'zod';
import { createError, type Problem } from '../support/problem';
import type { SiteFiles } from '../support/site-files';
import { expandProduct } from './product';
import {
  createDefaultSettings,
  productSchema,
  SETTINGS_FILE,
  settingsSchema,
  type Settings,
} from './settings';
import { parseYamlFile, type Rewrite } from './yaml-file';
import type { KeyPath } from './yaml-syntax';

export interface LoadedSettings {
  settings: Settings;
  problems: Problem[];
  file: string;
  /** The file could not be parsed, so `settings` are the defaults. */
  isUnread?: boolean;
  getLine(path: KeyPath): number;
}

/** `name.yaml`, or `name.yml` where that is what the writer made. */
export function findYamlFile(files: Pick<SiteFiles, 'has'>, file: string): string | undefined {
  return [file, file.replace(/\.yaml$/, '.yml')].find((name) => files.has(name));
}

/** `${NAME}`, `${NAME:-fallback}`, and `$${` for the characters themselves. A value left empty is unset. */
function createEnvironmentExpander(env: NodeJS.ProcessEnv): Rewrite {
  return (text, report) => {
    const filled = text.replace(
      /\$\$\{|\$\{(\w+)(?::-([^}]*))?\}/g,
      (_, name?: string, fallback?: string) => {
        if (name === undefined) return '${';
        if (env[name] === undefined && fallback === undefined) {
          report(
            `The environment variable ${name} is not set. Set it, or give a fallback: \${${name}:-value}.`,
          );
        }
        return env[name] || fallback || '';
      },
    );
    return filled === '' && text !== '' ? undefined : filled;
  };
}

export function loadSettings(files: SiteFiles, env: NodeJS.ProcessEnv = process.env): LoadedSettings {
  const file = findYamlFile(files, SETTINGS_FILE);
  if (!file)
    return { settings: createDefaultSettings(), problems: [], file: SETTINGS_FILE, getLine: () => 1 };
  const text = files.text(file);
  const fill = createEnvironmentExpander(env);
  const product = parseYamlFile(file, text, z.object({ product: productSchema.optional() }), fill).value
    ?.product;
  const { value, problems, getLine } = parseYamlFile(file, text, settingsSchema, (setting, report) =>
    fill(
      setting.replace(/(?<!\$)\{product[.\w]*\}/g, (name) => expandProduct(name, product)),
      report,
    ),
  );
  const stylesheet = value?.theme.customCss;
  if (stylesheet && !files.has(stylesheet)) {
    const message = `The stylesheet ${stylesheet} does not exist. Give its path from the site's directory, such as content/custom.css.`;
    problems.push(createError({ file, line: getLine(['theme', 'customCss']) }, message));
  }
  return { settings: value ?? createDefaultSettings(), problems, file, getLine, isUnread: !value };
}
