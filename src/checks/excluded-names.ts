import escapeRegExp from 'lodash/escapeRegExp.js';
import {
  looksLikeIdentifier,
  formatExcludedMessage,
  listPrivateNames,
} from '../openapi/model/excluded-parts';
import type { Api, ExcludedPart } from '../openapi/model/types';
import type { SiteContent } from '../content/model';
import { getLineNumber } from '../support/text';
import { createWarning, type Problem } from '../support/problem';

const CODE = /((?:`+|~{3,})[^]*?(?:`+|~{3,}))/;
const COMMENT = /<!--[^]*?-->|\{\/\*[^]*?\*\/\}/g;

const replaceWithSpaces = (text: string): string => text.replace(/[^\n]/g, ' ');

/** A path matches with any values in place of its parameters. */
const toNamePattern = (name: string): RegExp =>
  new RegExp(
    `${name.startsWith('/') ? '' : '(?<![\\w-])'}${name
      .split(/\{[^}]*\}/)
      .map(escapeRegExp)
      .join('[^/\\s]+')}(?![\\w/-])`,
    'g',
  );

interface ExcludedName {
  api: Api;
  name: string;
  part: ExcludedPart;
  pattern: RegExp;
}

/** A word, or any other single character but a space. */
const tokenize = (text: string): string[] => text.match(/[\w-]+|\S/g) ?? [];

/** The tokens that every match of `name` has whole: not a parameter, nor a word that touches one. */
const listFixedTokens = (name: string): string[] => tokenize(name.replace(/[\w-]*\{[^}]*\}[\w-]*/g, ' '));

/**
 * A function from a text to the `names` that it may contain. Each name is indexed by its rarest token, so the cost
 * follows the length of the text and not the number of names.
 */
function indexByToken(names: ExcludedName[]): (text: string) => ExcludedName[] {
  const countByToken = new Map<string, number>();
  for (const token of names.flatMap(({ name }) => listFixedTokens(name)))
    countByToken.set(token, (countByToken.get(token) ?? 0) + 1);
  // Of equally rare tokens, the longest is the least likely to be in a text by chance.
  const findRarestToken = ({ name }: ExcludedName): string =>
    listFixedTokens(name).toSorted(
      (a, b) => countByToken.get(a)! - countByToken.get(b)! || b.length - a.length,
    )[0] ?? '';
  const namesByToken = Map.groupBy(names, findRarestToken);
  return (text) => [...new Set(['', ...tokenize(text)])].flatMap((token) => namesByToken.get(token) ?? []);
}

/** The names that one of `apis` excludes and no other publishes. */
export function listExcludedNames(apis: Api[]): ExcludedName[] {
  const publishedJson = JSON.stringify(apis.length > 1 ? apis.map(({ bundled }) => bundled) : []);
  const publishedStrings = new Set(publishedJson.match(/"[^"\\]*(?:\\.[^"\\]*)*"/g));
  const names = apis
    .flatMap((api) => listPrivateNames(api).map(({ name, part }) => ({ api, name, part })))
    .filter(({ name }) => !publishedStrings.has(JSON.stringify(name)))
    .map((excluded) => ({ ...excluded, pattern: toNamePattern(excluded.name) }));
  const findPathNames = indexByToken(names.filter(({ name }) => name.startsWith('/')));
  const inPublishedPaths = new Set(
    apis
      .flatMap(({ operations }) => operations)
      .flatMap(({ path }) => findPathNames(path).filter(({ pattern }) => path.match(pattern))),
  );
  return names.filter((excluded) => !inPublishedPaths.has(excluded));
}

/** Guides that name what the reference excludes. An ordinary word counts only in code. */
export function checkExcludedNames({ reference, routes, files }: SiteContent, known: Problem[]): Problem[] {
  const apis = reference.everyModel;
  const excludedNames = apis.some(({ excludedParts }) => excludedParts.length > 0)
    ? listExcludedNames(apis)
    : [];
  if (excludedNames.length === 0) return [];
  const findCandidates = indexByToken(excludedNames);
  const reported = new Set(known.map(({ file, line }) => `${file}:${line}`));
  const sources = new Set(
    [...routes.values()].flatMap(({ page }) => page?.parsed.expandedFiles.map(({ file }) => file) ?? []),
  );
  return [...sources].flatMap((file) => {
    const text = files.text(file).replace(COMMENT, replaceWithSpaces);
    const candidates = findCandidates(text);
    if (candidates.length === 0) return [];
    const code = text
      .split(CODE)
      .map((part, at) => (at % 2 ? part : replaceWithSpaces(part)))
      .join('');
    return candidates.flatMap(({ name, part, pattern }) =>
      [...(looksLikeIdentifier(name) ? text : part.isFlagged ? code : '').matchAll(pattern)]
        .map(({ index }) => ({ file, line: getLineNumber(text, index) }))
        .filter(({ line }) => !reported.has(`${file}:${line}`))
        .map((at) => createWarning(at, formatExcludedMessage(name, part))),
    );
  });
}
