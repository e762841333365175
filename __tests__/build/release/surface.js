// Lists the public surface of a build. Each file in data/ is the union of these lists for fac3baa and 4ae3f0b:
// add a release's lines to them, and never remove one.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Kind, parse, print } from 'gatsby/graphql';

export const readReleasedLines = (name) =>
  readFileSync(join(__dirname, 'data', name), 'utf8')
    .trimEnd()
    .split('\n');

/** The lines of a released list that `today` lacks. */
export function findMissingLines(name, today) {
  const kept = new Set(today);
  return readReleasedLines(name).filter((line) => !kept.has(line));
}

/** Every file that someone may have linked to. Scripts and data are named by their digests, and are not promised. */
export const listUrls = (directory) =>
  readdirSync(directory, { recursive: true })
    .map((name) => `/${name.replaceAll(sep, '/')}`)
    .filter((path) =>
      /(\/index\.html|^\/404\.html|\.(md|xml|txt|svg|conf)|\/openapi\.json|^\/_(headers|redirects))$/.test(
        path,
      ),
    )
    .sort();

/** The ids in a page's `main`, but for those that React generates. */
export function listAnchors(directory, path) {
  const [main] = /<main[^]*<\/main>/.exec(readFileSync(join(directory, path, 'index.html'), 'utf8'));
  return [...main.matchAll(/<[^<>]* id="((?!:|_[rR]_)[^"]+)"/g)].map(([, id]) => id);
}

export const listCssTokens = (css) => [...new Set(css.match(/--[\w-]+(?=\s*:)/g))];

/** `Type.field: Result`, and a line for each argument. Gatsby's own types are Gatsby's to keep. */
export const listGraphqlFields = (sdl) =>
  parse(sdl)
    .definitions.filter(({ kind }) => kind === Kind.OBJECT_TYPE_DEFINITION)
    .filter(({ name }) => !/^(RemoteFile|File$|Directory$|Site(?:[A-Z]|$))/.test(name.value))
    .flatMap(({ name: type, interfaces, fields }) => [
      ...interfaces.map(({ name }) => `${type.value} implements ${name.value}`),
      ...fields.flatMap((field) => [
        `${type.value}.${field.name.value}: ${print(field.type)}`,
        ...field.arguments.map(({ name }) => `${type.value}.${field.name.value}(${name.value})`),
      ]),
    ]);

/** The keys that a JSON Schema names, as paths, with each value of an enum. */
export function listSettingKeys(root) {
  const listKeys = (schema, path, open) => {
    if (typeof schema !== 'object') return [];
    if (schema.$ref) {
      const steps = schema.$ref.split('/').slice(1);
      const target = steps.reduce((node, step) => node[step], root);
      return open.includes(target) ? [] : listKeys(target, path, [...open, target]);
    }
    return [
      ...(schema.enum ?? ('const' in schema ? [schema.const] : [])).map((value) => `${path}=${value}`),
      ...Object.entries(schema.properties ?? {}).flatMap(([key, part]) => [
        `${path}.${key}`,
        ...listKeys(part, `${path}.${key}`, open),
      ]),
      ...listKeys(schema.additionalProperties, `${path}.*`, open),
      ...[schema.items, schema.anyOf, schema.oneOf, schema.allOf]
        .flat()
        .flatMap((part) => listKeys(part, path, open)),
    ];
  };
  return [...new Set(listKeys(root, '', [root]))];
}
