import type { Cache } from '../../support/cache';
import { computeDigest } from '../../support/digest';
import { getLineNumber } from '../../support/text';
import { normalizeLines } from '../../support/normalize-lines';
import { LIMITS, formatMegabytes, SpecError } from './limits';
import { parseJson } from './parse-json';
import type { ParsedFile } from './parsed-file';

/** Up to this length, invalid JSON is parsed as YAML, which accepts a trailing comma and names the line. */
const MAX_LENIENT_JSON_LENGTH = 1_000_000;

function tryJson(text: string): ParsedFile | undefined {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (text.length <= MAX_LENIENT_JSON_LENGTH) return undefined;
    const offset = Number(/position (\d+)/.exec(error.message)?.[1] ?? text.length);
    const line = getLineNumber(text, offset);
    throw new SpecError(`It is not valid JSON: ${error.message}. Fix it, or export the spec again.`, line);
  }
}

export const toTextFile = (text: string): ParsedFile => ({
  value: text,
  lines: { line: 1 },
  repeatedKeys: [],
});

/** The content of one file of a spec. Throws a `SpecError`. */
export async function parseText(name: string, text: string, cache: Cache): Promise<ParsedFile> {
  // A description or a code sample may be kept in a file of its own.
  if (/\.(md|markdown|txt|sh|[cm]?js|ts|py|rb|php|go|java|kt|cs|swift|rs)$/i.test(name)) {
    return toTextFile(text);
  }
  if (/^\s*</.test(text)) {
    throw new SpecError(
      'It is an HTML or XML page, perhaps an error or a sign-in page, and not a spec. Use the raw YAML or JSON file.',
    );
  }
  const json = /^\s*[{[]/.test(text) ? tryJson(text) : undefined;
  if (json) return json;
  if (text.length > LIMITS.yamlBytes) {
    throw new SpecError(
      `It is larger than the limit of ${formatMegabytes(LIMITS.yamlBytes)} for YAML. Convert it to JSON, or split it into files joined by $ref.`,
    );
  }
  return cache.getOrCompute(['spec-yaml', computeDigest(text)], async () => {
    const { parseYaml } = await import('./parse-yaml');
    try {
      return parseYaml(text);
    } catch (error) {
      // Only now, because a valid spec may mean the tabs in a code sample.
      const normalized = normalizeLines(text).join('\n');
      if (normalized === text) throw error;
      return parseYaml(normalized);
    }
  });
}
