import { z } from 'zod';
import { isUrl } from '../support/shared/url';
import { createFlagField, createPathField, createTextField, createWordField } from './fields';
import { overlaysSchema, transformFields } from './spec-transform';

const isReadable = (spec: string): boolean =>
  /^https?:/i.test(spec) ? URL.canParse(spec) : spec.trim() !== '';

const specSchema = createTextField("A file, from the site's directory, or a URL.").refine(
  isReadable,
  'a file or a valid URL',
);

const isOrigin = (origin: string): boolean => isUrl(origin) && URL.canParse(origin);

/** It is inserted into Markdown and HTML, so it has none of their delimiters. */
const isLinkBase = (base: string): boolean =>
  (isOrigin(base) || /^\/[^/]/.test(base)) && !/[\s?#<>"'()\\]/.test(base);

/** Segments of plain text and placeholders, with a placeholder that differs between operations. */
const isOperationPath = (pattern: string): boolean =>
  /\{(slug|summary|operationId)\}/.test(pattern) &&
  /^[\p{L}\p{N}_-]+(\/[\p{L}\p{N}_-]+)*$/u.test(
    pattern.replace(/\{(slug|summary|operationId|tag|method)\}/g, 'x'),
  );

const localesSchema = z
  .record(z.string(), specSchema)
  .default({})
  .describe('Its translations: a spec for each locale, of which only the wording is used.');

const versionSchema = z.strictObject({
  name: createWordField('Its name, which is also the directory that it is served in.'),
  label: createTextField('Its name for readers.').optional(),
  spec: specSchema,
  locales: localesSchema,
  overlays: overlaysSchema.describe("Overlays for this version alone, after the API's own."),
});

const versionsSchema = z
  .array(versionSchema)
  .min(1)
  .describe('In place of "spec". The first is served at "path", and each other below it.')
  .superRefine((versions, context) => {
    versions.forEach(({ name }, index) => {
      // Their directories would be one on macOS and Windows.
      if (versions.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) === index) return;
      const message = 'a name that no other version of this API has';
      context.addIssue({ code: 'custom', path: [index, 'name'], message });
    });
  });

const rawApiSchema = z.strictObject({
  spec: specSchema.optional(),
  locales: localesSchema,
  versions: versionsSchema.optional(),
  id: createWordField(
    'A short name, needed to tell several specs apart. By default, the name of the file.',
  ).optional(),
  label: createTextField("Its name in menus. By default, the spec's title.").optional(),
  path: createPathField('Where its pages are served.').optional(),
  introPath: createPathField('Where its introduction is served.').optional(),
  operationPath: createTextField(
    'The path of each operation\'s page, under "path". It may use {slug}, {summary}, {operationId}, {tag} and {method}.',
  )
    .refine(
      isOperationPath,
      'a relative path such as "{tag}/{slug}" that has {slug}, {summary} or {operationId}, and perhaps {tag} or {method}',
    )
    .optional(),
  groupBy: z
    .enum(['tag', 'path'])
    .optional()
    .describe('How its sidebar groups operations. By default by tag, or by path if it has one tag or none.'),
  linkBase: createTextField("A URL or a path to prepend to the spec's root-relative links.")
    .refine(
      isLinkBase,
      'a URL such as https://example.com/docs, or a path such as /docs, with no query or hash',
    )
    .transform((base) => base.replace(/\/+$/, ''))
    .optional(),
  ...transformFields,
  tryIt: createFlagField(
    false,
    'Let readers send requests to a server, from the request builder and from guides.',
  ),
  sandbox: createFlagField(
    false,
    'Let readers send requests to a mock of the API that runs in their browser.',
  ),
  oauth: z
    .strictObject({
      clientId: createTextField(
        'The id of a public client that allows /oauth-callback.html as a redirect URI.',
      ).optional(),
      scopes: z.array(z.string().trim().min(1)).default([]).describe("Asked for besides an operation's own."),
      parameters: z
        .record(z.string(), z.string())
        .default({})
        .describe('Further parameters of a sign-in, such as audience. Readers can see them.'),
    })
    .prefault({})
    .describe("How the request builder signs in with the spec's OAuth 2 or OpenID Connect flows."),
  samples: z
    .array(z.string().trim().min(1))
    .min(1)
    .optional()
    .describe(
      "The languages of code samples, in order. By default, the spec's own and then all that we write.",
    ),
  releases: createTextField(
    "A directory with each release's spec, named like 1.17.0.yaml, for the changelog.",
  ).optional(),
  headers: z
    .record(z.string(), z.string())
    .default({})
    .describe('Sent when the spec is fetched. Take secrets from ${VARIABLES}.'),
  timeoutSeconds: z.number().positive().max(3600).default(30).describe('The time limit of each fetch.'),
  allowRefs: z
    .array(
      z
        .string()
        .refine(
          (entry) => entry === 'file' || isOrigin(entry),
          'an origin such as https://example.com, or "file"',
        ),
    )
    .default([])
    .describe('Other origins that a $ref may point at, and "file" to let a remote spec use local files.'),
});

/** With `versions`, `spec` is that of the first. */
const apiSchema = rawApiSchema
  .superRefine(({ spec, locales, versions }, context) => {
    const reject = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    const each = 'omitted, because each of "versions" has its own';
    if (!spec && !versions) reject('spec', 'a file or a URL, unless you list "versions"');
    // The source plugin is given settings that were parsed once already.
    if (spec && versions && spec !== versions[0]?.spec) reject('spec', each);
    if (versions && Object.keys(locales).length > 0) reject('locales', each);
  })
  // `spec` stays first, so that parsing the result again gives the same text, by which specs are known as read.
  .transform(({ spec, ...api }) => ({ spec: spec ?? api.versions?.[0]?.spec ?? '', ...api }));

export type ApiSettings = z.output<typeof apiSchema>;

export const createApiSettings = (spec: string): ApiSettings => apiSchema.parse({ spec });

const entrySchema = z.union([specSchema.transform(createApiSettings), apiSchema]);

export const openapiSchema = z.union([entrySchema.transform((entry) => [entry]), z.array(entrySchema)]);
