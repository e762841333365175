import type { Schema } from '../types';
import { createPlaceholder, isSecretName, toSnakeCase } from './field-names';

type Rules<Value> = [pattern: RegExp, value: Value][];

const DATE = '2030-01-15';
const DATE_TIME = `${DATE}T09:30:00Z`;
const UNIX_TIME = Date.parse(DATE_TIME) / 1000;
const BASE64_TEXT = btoa('example');

/** Formats that a description states in place of the `format` keyword. */
const STRINGS_BY_DESCRIPTION: Rules<string> = [
  [/\bYYYY-MM-DD[T ]hh/i, DATE_TIME],
  [/\bYYYY-MM-DD\b/i, DATE],
  [/\bISO[ -]?4217\b/i, 'USD'],
  [/\bISO[ -]?3166\b.*alpha-3/i, 'USA'],
  [/\bISO[ -]?3166\b/i, 'US'],
  [/\bISO[ -]?639\b/i, 'en'],
  [/\bE\.164\b/, '+14155550123'],
  [/\bbase-?64[ -]encoded|\b(encoded|must be) (in |as |with )?base-?64\b/i, BASE64_TEXT],
  [/^(\w+ ){0,3}URL\b(?!-| slug| path| safe| encoded)/i, 'https://example.com'],
  [/^([\w']+ ){0,3}e-?mail address\b/i, 'jane@example.com'],
];

/** Each pattern matches the last words of a name in snake case. The first match applies. */
const STRINGS_BY_NAME = matchLastWords<string>([
  ['e_?mail(_address)?', 'jane@example.com'],
  ['ur[il]|website|homepage|href', 'https://example.com'],
  ['(phone|mobile|telephone|fax)(_number)?', '+14155550123'],
  ['host_?name|host|domain(_name)?', 'example.com'],
  ['ip(_address)?', '192.0.2.1'],
  ['country(_code)?', 'US'],
  ['currency(_code)?', 'USD'],
  ['language(_code)?|lang', 'en'],
  ['locale', 'en-US'],
  ['time_?zone', 'Europe/London'],
  ['(postal|zip|post)_?code|zip', '94103'],
  ['city', 'San Francisco'],
  ['street(_address)?', '123 Main Street'],
  ['(first|given)_?name', 'Jane'],
  ['(last|family|sur)_?name', 'Doe'],
  ['(full|legal)_?name', 'Jane Doe'],
  ['file_?name', 'example.txt'],
  ['(content|mime|media)_?type', 'text/plain'],
  ['colou?r', '#336699'],
  ['date_of_birth|birth_?date|dob', '1990-01-15'],
  ['timestamp|date_?time|at', DATE_TIME],
  ['date', DATE],
  ['amount|price', '10.00'],
  ['title|subject', 'Example title'],
  ['description|summary', 'Example description'],
  ['message|comment|note|text|body', 'Example text'],
]);

const NUMBERS_BY_NAME = matchLastWords<number>([
  ['timestamp|at|date', UNIX_TIME],
  ['year', 2030],
  ['port', 443],
  ['lat(itude)?', 37.77],
  ['lon(gitude)?|lng', -122.42],
  ['amount|price|width|height', 100],
  ['limit|per_page|page_size|max_results', 10],
  ['offset|skip', 0],
]);

function matchLastWords<Value>(rules: [source: string, value: Value][]): Rules<Value> {
  return rules.map(([source, value]) => [new RegExp(`(^|_)(${source})s?$`), value]);
}

const findValue = <Value>(rules: Rules<Value>, text: string): Value[] =>
  rules.flatMap(([pattern, value]) => (pattern.test(text) ? [value] : [])).slice(0, 1);

/** The quoted value in "e.g. `us-east-1`" or 'For example, "en"'. */
const QUOTED_EXAMPLE = /\b(?:e\.g\.?|for example|example:)[,:]? *(?:`"?([^`"\n]{1,80})"?`|"([^"\n]{1,80})")/i;

function listQuotedExamples(description: string): string[] {
  const match = QUOTED_EXAMPLE.exec(description);
  return match ? [match[1] ?? match[2]!] : [];
}

/** Strings that suit the field's description or name, best first. The last is a placeholder. */
export function listPlausibleStrings({ description = '' }: Schema, name: string): string[] {
  const snakeName = toSnakeCase(name);
  // An identifier or a secret is valid only if the reader's account has it.
  if (isSecretName(name) || /(^|_)ids?$/.test(snakeName)) return [createPlaceholder(name)];
  return [
    ...findValue(STRINGS_BY_DESCRIPTION, description),
    ...listQuotedExamples(description),
    ...findValue(STRINGS_BY_NAME, snakeName),
    createPlaceholder(name),
  ];
}

/** Numbers that suit the field's description or name, best first. Many servers treat 0 as a missing value. */
export function listPlausibleNumbers({ description = '' }: Schema, name: string): number[] {
  const isUnixTime = /\b(unix|epoch)\b/i.test(description);
  return [
    ...(isUnixTime ? [UNIX_TIME] : findValue(NUMBERS_BY_NAME, toSnakeCase(name))).map((value) =>
      value === UNIX_TIME && /millisecond/i.test(description) ? value * 1000 : value,
    ),
    1,
  ];
}
