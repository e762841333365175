import { z } from 'zod';
import { LOCALE_NAME } from '../config/docs';
import { findYamlFile } from '../config/load-settings';
import { createError } from '../support/problem';
import { createTranslator } from '../support/shared/translator';
import type { SiteFiles } from '../support/site-files';
import { getBundledText } from './interface-text';
import { readContentYaml, type ContentContext } from './sources';
import type { Locale } from './types';

/** The directories directly inside `parent`, but for those that `_` or `.` hides. */
export function listSubdirectories(files: SiteFiles, parent: string): string[] {
  const inner = files.list(parent).map((file) => file.slice(parent.length + 1).split('/'));
  const directories = inner.flatMap(([directory = '', ...rest]) => (rest.length ? directory : []));
  return [...new Set(directories)].filter((directory) => !/^[_.]/.test(directory));
}

function describeLanguage(name: string): Pick<Locale, 'label' | 'direction'> | undefined {
  try {
    const label = new Intl.DisplayNames(name, { type: 'language' }).of(name) ?? name;
    const direction = new Intl.Locale(name).getTextInfo().direction ?? 'ltr';
    return { label: label.charAt(0).toLocaleUpperCase(name) + label.slice(1), direction };
  } catch {
    return undefined;
  }
}

function readText(name: string, context: ContentContext): Record<string, string> {
  const file = findYamlFile(context.files, `content/i18n/${name}/text.yaml`);
  return (file && readContentYaml(file, z.record(z.string(), z.string()), context).value) || {};
}

export function readLocales(context: ContentContext): Locale[] {
  const { defaultLocale, locales, localeConfigs } = context.settings.i18n;
  const ofSpecs = (context.settings.openapi ?? [])
    .flatMap((api) => [api, ...(api.versions ?? [])])
    .flatMap((version) => Object.keys(version.locales).filter((name) => LOCALE_NAME.test(name)));
  const names = new Set([
    defaultLocale,
    ...(locales ?? [...listSubdirectories(context.files, 'content/i18n'), ...ofSpecs]),
  ]);
  return [...names].flatMap((name) => {
    const language = describeLanguage(name);
    if (!language) {
      context.report(
        createError(
          { file: `content/i18n/${name}`, line: 1 },
          `"${name}" is not a language tag. Name the locale like fr or pt-BR.`,
        ),
      );
      if (name !== defaultLocale) return [];
    }
    const prefix = name === defaultLocale ? '' : `/${name}`;
    const defaults = {
      label: name,
      direction: 'ltr',
      ...language,
      htmlLang: name,
      calendar: 'gregory',
    } as const;
    const text = { ...getBundledText(name), ...readText(name, context) };
    return [{ name, ...defaults, ...localeConfigs[name], prefix, text }];
  });
}

export const translate = ({ text }: Locale, english: string): string => createTranslator(text)(english);
