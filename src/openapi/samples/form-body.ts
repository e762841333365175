import uniqBy from 'lodash/uniqBy';
import { tryParseJson } from '../../http/body';
import { getEssence } from '../../http/media-type';
import type { BodyExample, BodyKind, FormBody } from '../../http/request-form';
import { listRequiredNames } from '../../json-schema/examples/optional-fields';
import { flattenSchema } from '../../json-schema/flatten';
import { isJsonObject } from '../../json-schema/json-value';
import { stringifyExactJson } from '../../json-schema/exact-numbers';
import type { Api, MediaType } from '../model/types';
import { createFieldEncodings, hasPositionalParts, insertFileNames, serializeXmlFields } from './form-fields';
import { generateExampleText, getBodyKind, listMediaExamples, MAX_EXAMPLE_LENGTH } from './media-examples';
import { insertSecretVariables } from './secret-fields';

export interface BodyOptions {
  /** The names of the parameters' examples. */
  presets: string[];
  /** The body of the author's curl sample, if it has this media type. */
  authoredText?: string;
  /** The variables that hold other secrets of the request. */
  reservedNames: string[];
}

type Candidate = BodyExample & { isAuthored?: boolean };

const WILDCARD_TYPES: Partial<Record<BodyKind, string>> = {
  json: 'application/json',
  text: 'text/plain',
  multipart: 'multipart/form-data',
};

/** The type of the sample's file, for a binary body whose media type is a range. */
const DEFAULT_FILE_TYPES: Record<string, string> = {
  'image/*': 'image/png',
  'audio/*': 'audio/mpeg',
  'video/*': 'video/mpeg',
};

const isUsableText = (text: string | undefined): text is string =>
  text !== undefined && text.length <= MAX_EXAMPLE_LENGTH;

/** A multipart body needs a part, and an upload needs its file even if the schema requires nothing. */
function completeUpload(text: string, media: MediaType, api: Api): string {
  const scope = { schemas: api.schemasByName, direction: 'request' } as const;
  const { schema = {} } = media;
  const value = tryParseJson(text);
  if (!isJsonObject(value) || listRequiredNames(flattenSchema(schema, scope.schemas), scope).length > 0)
    return text;
  const fields = createFieldEncodings(media, [], api);
  const fileNames = Object.keys(fields).filter((name) => fields[name]!.isFile);
  if (fileNames.some((name) => Object.hasOwn(value, name))) return text;
  const allFields = tryParseJson(generateExampleText(media, scope.schemas, 'request') ?? '');
  const entries = Object.entries(isJsonObject(allFields) ? allFields : {});
  const added =
    entries.find(([name]) => fileNames.includes(name)) ??
    (Object.keys(value).length > 0 ? undefined : entries[0]);
  return added ? stringifyExactJson({ ...value, [added[0]]: added[1] }, 2) : text;
}

/** The default example, the author's others, "All fields", and then the variants. */
function listCandidates(media: MediaType, type: string, api: Api, options: BodyOptions): Candidate[] {
  const { presets, authoredText } = options;
  const schemas = api.schemasByName;
  const kind = getBodyKind(media, schemas);
  const examples = listMediaExamples(media, schemas, 'request', 'minimal').flatMap(
    ({ name, summary, text, isAuthored }): Candidate[] => {
      if (!isUsableText(text)) return [];
      const label = summary ?? (name === 'default' ? type : name);
      return [
        { label, text, isAuthored, preset: presets.includes(name) ? presets.indexOf(name) : undefined },
      ];
    },
  );
  if (authoredText !== undefined && !examples[0]?.isAuthored) {
    const others = examples.filter(({ label, text }) => label !== type && text !== authoredText);
    examples.splice(0, examples.length, { label: type, text: authoredText, isAuthored: true }, ...others);
  }
  if (examples.length === 0) {
    const text = generateExampleText(media, schemas, 'request', 'minimal');
    examples.push({ label: type, text: isUsableText(text) ? text : kind === 'text' ? '' : '{}' });
  }
  if (kind === 'multipart' && !examples[0]!.isAuthored)
    examples[0]!.text = completeUpload(examples[0]!.text, media, api);

  const text = generateExampleText(media, schemas, 'request', 'all');
  const [first, ...rest] = examples;
  const hasFields = /^\s*[{[<]/.test(text ?? '') && !/^(\{\}|\[\])$/.test(text!);
  return [
    first!,
    ...rest.filter(({ isAuthored }) => isAuthored),
    ...(isUsableText(text) && hasFields && examples.every((example) => example.text !== text)
      ? [{ label: type, text, hasAllFields: true }]
      : []),
    ...rest.filter(({ isAuthored }) => !isAuthored),
  ];
}

export function createFormBody(media: MediaType, api: Api, options: BodyOptions): FormBody {
  const schemas = api.schemasByName;
  const kind = getBodyKind(media, schemas);
  const type = media.type.includes('*')
    ? (WILDCARD_TYPES[kind] ?? DEFAULT_FILE_TYPES[getEssence(media.type)] ?? 'application/octet-stream')
    : media.type;
  if (kind === 'binary') {
    const extension = /^\w+\/([a-z]{3,4})$/.exec(type)?.[1] ?? 'bin';
    const range = type === media.type ? undefined : media.type;
    return { type, kind, range, examples: [{ label: type, text: `file.${extension}` }] };
  }
  const candidates = listCandidates(media, type, api, options);
  const texts = candidates.map(({ text }) => text);
  const fields =
    kind === 'form' || kind === 'multipart' ? createFieldEncodings(media, texts, api) : undefined;
  const variables = new Set<string>();
  const examples = candidates.map(({ isAuthored: _isAuthored, ...example }): BodyExample => {
    const { reservedNames } = options;
    const secrets = insertSecretVariables(example.text, {
      kind,
      schema: media.schema ?? {},
      schemas,
      reservedNames,
    });
    for (const name of secrets.variables) variables.add(name);
    const text = fields ? serializeXmlFields(secrets.text, media, schemas) : secrets.text;
    return { ...example, text: fields && kind === 'multipart' ? insertFileNames(text, fields) : text };
  });
  return {
    type,
    kind,
    examples: uniqBy(examples, (example) => (example.label === type ? example.text : example)),
    fields,
    variables: variables.size > 0 ? [...variables] : undefined,
    isPositional: (kind === 'multipart' && hasPositionalParts(media, schemas)) || undefined,
  };
}
