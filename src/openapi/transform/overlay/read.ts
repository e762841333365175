import get from 'lodash/get.js';
import { z } from 'zod';
import { describeIssue, describeExpectedValue, flattenIssues } from '../../../config/issues';
import { createError, type Location, type Problem } from '../../../support/problem';
import { formatSuggestion } from '../../../support/suggest';
import type { ReadContext } from '../../load/documents';
import { LIMITS, SpecError, TOO_LARGE_MESSAGE } from '../../load/limits';
import { parseText } from '../../load/parse-text';
import { cloneLocated, getLocatedChild, type LocatedValue } from '../../load/located-value';
import { toJsonObject, toJsonArray, isJsonObject } from '../../../json-schema/json-value';

export interface Overlay {
  file: string;
  /** Overlay 1.1 rejects a merge of two values of different types, which 1.0 leaves open. */
  isStrict: boolean;
  actions: LocatedValue[];
}

export interface OverlayResult {
  overlay?: Overlay;
  problems: Problem[];
}

const omitExtensions = (value: unknown): unknown =>
  isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith('x-')))
    : value;

const actionSchema = z.strictObject({
  target: z.string(),
  description: z.unknown().optional(),
  update: z.unknown().optional(),
  copy: z.string().optional(),
  remove: z.boolean().optional(),
});

const overlaySchema = z.preprocess(
  omitExtensions,
  z.strictObject({
    overlay: z.coerce.string().regex(/^1(\.[01](\.\d+)?)?$/, 'version 1.0.0 or 1.1.0'),
    info: z.unknown().optional(),
    extends: z.unknown().optional(),
    actions: z.array(z.preprocess(omitExtensions, actionSchema)),
  }),
);

async function parseOverlay(file: string, { files, cache }: ReadContext): Promise<OverlayResult> {
  if (files.bytes(file).length > LIMITS.fileBytes) throw new SpecError(TOO_LARGE_MESSAGE);
  const text = files.text(file);
  const parsed = await parseText('', text, cache);
  const [repeated] = parsed.repeatedKeys;
  if (repeated)
    throw new SpecError(`"${repeated.key}" is given twice. Start each action with "- ".`, repeated.line);
  if ('openapi' in toJsonObject(parsed.value))
    throw new SpecError('It is a spec. An overlay starts with "overlay: 1.1.0" and lists "actions".');
  const top = cloneLocated(parsed, file);
  const { data, error: failure } = overlaySchema.safeParse(top.value, { error: describeExpectedValue });
  if (!data) {
    const problems = flattenIssues(failure.issues).map((issue) => {
      const { line } = issue.path
        .map(String)
        .reduce((at, key) => getLocatedChild({ ...at, value: {} }, key), top).lines;
      return createError(
        { file, line },
        describeIssue(issue, issue.path.length ? get(top.value, issue.path) : top.value),
      );
    });
    return { problems };
  }
  const list = getLocatedChild(top, 'actions');
  const actions = toJsonArray(list.value).map((_, index) => getLocatedChild(list, String(index)));
  return { overlay: { file, isStrict: data.overlay.startsWith('1.1'), actions }, problems: [] };
}

/** One overlay file, or what is wrong with it. A missing one is reported at `at`. */
export async function readOverlay(file: string, context: ReadContext, at: Location): Promise<OverlayResult> {
  const { files } = context;
  if (!files.has(file)) {
    const fix =
      formatSuggestion(file, files.list('openapi')) || " Give a file's path from the site's directory.";
    return { problems: [createError(at, `The overlay ${file} does not exist.${fix}`)] };
  }
  try {
    return await parseOverlay(file, context);
  } catch (error) {
    if (!(error instanceof SpecError)) throw error;
    return {
      problems: [createError({ file, line: error.line }, `This overlay cannot be read. ${error.message}`)],
    };
  }
}
