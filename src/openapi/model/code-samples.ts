import { formatSuggestion } from '../../support/suggest';
import { toJsonObject, toJsonArray, toOptionalString, type JsonObject } from '../../json-schema/json-value';
import { normalizeLanguageName, LANGUAGES } from '../../http/codegen/language-names';
import { recordSource } from '../load/provenance';
import type { Api, CodeSample } from './types';

/** Redocly's two spellings, then ReadMe's. */
function listRawSamples(operation: JsonObject): JsonObject[] {
  const samples = operation['x-codeSamples'] ?? operation['x-code-samples'];
  const readMe = toJsonArray(toJsonObject(operation['x-readme'])['code-samples']).map(toJsonObject);
  if (samples) return toJsonArray(samples).map(toJsonObject);
  return readMe.map((sample) =>
    recordSource(sample, { lang: sample.language, label: sample.name, source: sample.code }),
  );
}

export const buildCodeSamples = (operation: JsonObject, warn: (message: string) => void): CodeSample[] =>
  listRawSamples(operation).flatMap((sample) => {
    const { lang, label, source: raw } = sample;
    const source = toOptionalString(raw)?.replace(/\r\n?/g, '\n').trimEnd();
    if (!source) warn('One of the code samples has no text in "source", and is omitted. Add it.');
    const named = normalizeLanguageName(toOptionalString(lang) ?? toOptionalString(label) ?? 'text');
    const language = named === 'Shell' && source?.startsWith('curl ') ? 'curl' : named;
    return source ? [recordSource(sample, { language, label: toOptionalString(label)?.trim(), source })] : [];
  });

/** A message for each language of the `samples` setting that no page would have. */
export function findUnknownLanguages({ settings, operations }: Api): { name: string; message: string }[] {
  const specLanguages = operations.flatMap(({ codeSamples }) => codeSamples.map(({ language }) => language));
  const known = [...new Set([...LANGUAGES, ...specLanguages])];
  return (settings.samples ?? [])
    .filter((name) => !known.includes(normalizeLanguageName(name)))
    .map((name) => {
      const fix = formatSuggestion(name, known) || ` Use some of: ${known.join(', ')}.`;
      return {
        name,
        message: `"samples" has "${name}", but the spec has no sample in it, and Refbook writes none.${fix}`,
      };
    });
}
