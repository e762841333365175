import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import memoize from 'lodash/memoize';
import once from 'lodash/once';
import { isJsonObject, toJsonObject } from '../json-schema/json-value';
import { isMediaFile } from '../markdown/file-kinds';
import type { LoadedApis } from '../openapi/load-apis';
import { LIMITS } from '../openapi/load/limits';
import { parseYaml } from '../openapi/load/parse-yaml';
import { isRootDocument } from '../openapi/load/version';
import { looksLikeIdentifier } from '../openapi/model/excluded-parts';
import type { Api } from '../openapi/model/types';
import { getFlagVisibility } from '../openapi/transform/visibility/flags';
import { decodeText } from '../support/decode-text';
import { toSiteFileName, type SiteFiles } from '../support/site-files';
import { listExcludedNames } from './excluded-names';

/** These are compared as text only. Any other file may be YAML or JSON, whatever its name. */
const NOT_DATA_FILE = /\.([cm]?[jt]sx?|css|html?|svg|xml|map|mdx?)$/i;
const DATA_FILE = /\.(ya?ml|json)\b/i;
const PAGE_OR_SCRIPT = /\.([cm]?[jt]sx?|html?)$/i;
const MAX_SAMPLED_KEYS = 200;

interface TextFile {
  file: string;
  text: string;
  /** Its value as JSON or YAML, or `undefined` if it is neither. */
  parse(): unknown;
}

function parseData(file: string, text: string): unknown {
  if (NOT_DATA_FILE.test(file)) return undefined;
  const parsers = [() => JSON.parse(text) as unknown, () => parseYaml(text).value];
  for (const parse of text.length > LIMITS.yamlBytes ? parsers.slice(0, 1) : parsers) {
    try {
      return parse();
    } catch {
      // Not in this format.
    }
  }
  return undefined;
}

/** `undefined` for a file that is missing, binary or larger than a spec can be. */
function readTextFile(file: string, files: SiteFiles): TextFile | undefined {
  if (!files.has(file)) return undefined;
  if ((statSync(files.absolute(file), { throwIfNoEntry: false })?.size ?? 0) > LIMITS.fileBytes)
    return undefined;
  const bytes = files.bytes(file);
  if (decodeText(bytes.subarray(0, 512)).includes('\0')) return undefined;
  const text = decodeText(bytes).trim();
  return { file, text, parse: once(() => parseData(file, text)) };
}

/** Every mapping in `value`, at any depth. */
function listMappings(value: unknown): Record<string, unknown>[] {
  // A set is iterated in insertion order, additions included, and an aliased value is visited once.
  const values = new Set([value]);
  for (const parent of values) {
    if (typeof parent === 'object' && parent) Object.values(parent).forEach((child) => values.add(child));
  }
  return [...values].filter(isJsonObject);
}

/** Whether `candidate` has the value of `source` in another format. The key test avoids parsing most sources. */
function isConvertedCopy(candidate: TextFile, keys: string[], source: TextFile): boolean {
  if (keys.length === 0 || !keys.every((key) => source.text.includes(key))) return false;
  return isDeepStrictEqual(candidate.parse(), source.parse());
}

const listRequests = (document: unknown): string[] =>
  Object.entries(toJsonObject(toJsonObject(document).paths)).flatMap(([path, item]) =>
    Object.keys(toJsonObject(item)).map((method) => `${method.toUpperCase()} ${path}`),
  );

/** For another revision or a bundle of one of `apis`: that API, and an excluded part of it that `document` has. */
function findExcludedPart(document: unknown, apis: Api[]): { api: Api; name: string } | undefined {
  const requests = new Set(listRequests(document));
  const names = new Set(
    listMappings(document).flatMap((mapping) => [...Object.keys(mapping), mapping.name, mapping.operationId]),
  );
  const getRequests = (api: Api): string[] => api.operations.map(({ method, path }) => `${method} ${path}`);
  const publishedRequests = new Set(apis.flatMap(getRequests));
  const excludedNames = listExcludedNames(apis);
  const { title } = toJsonObject(toJsonObject(document).info);
  for (const api of apis) {
    if (title !== api.title && !getRequests(api).some((request) => requests.has(request))) continue;
    const part =
      api.excludedParts.find(({ name }) => requests.has(name) && !publishedRequests.has(name)) ??
      excludedNames.find((excluded) => excluded.api === api && names.has(excluded.name));
    if (part) return { api, name: part.name };
  }
  return undefined;
}

/** The same for a page or a script that has a spec inside it as JSON, as the output of Redoc or Swagger UI does. */
function findEmbeddedPart(text: string, apis: Api[]): { api: Api; name: string } | undefined {
  // The quotes are escaped if the JSON is in a string.
  const keys = new Set(text.matchAll(/"([^"\\\n]{1,200})\\*"\s*:/g).map(([, key]) => key));
  if (!keys.has('paths') || !(keys.has('openapi') || keys.has('swagger'))) return undefined;
  const embeddedApis = apis.filter(({ operations }) => operations.some(({ path }) => keys.has(path)));
  // The script around the spec has keys too, so an ordinary word proves nothing.
  return listExcludedNames(apis).find(
    ({ api, name }) => embeddedApis.includes(api) && looksLikeIdentifier(name) && keys.has(name),
  );
}

const formatFix = (downloadPath: string | undefined): string =>
  downloadPath
    ? `Use ${downloadPath} instead, which is the spec without those parts.`
    : 'Keep it out of pages and static/, or link to the download of a published API.';

/**
 * A function from a file to the reason that it must not be published, if it would expose what a spec does not publish.
 * Content decides, so a symbolic link, a hard link or a copy is treated as its original is.
 */
export function createRawSpecFinder(
  files: SiteFiles,
  { apis: allApis, privateSources, sources }: LoadedApis,
): (file: string) => string | undefined {
  const apis = allApis.filter(({ locale }) => !locale);
  const hasPrivateSources =
    privateSources.length > 0 || apis.some(({ excludedParts }) => excludedParts.length > 0);
  const sourcePaths = new Set(sources);
  const readPrivateSources = once(() =>
    privateSources.flatMap(({ path, downloadPath }) => {
      const source = readTextFile(toSiteFileName(files.absolute(''), path), files);
      return source ? { ...source, downloadPath } : [];
    }),
  );
  const getPublishedJson = once(() => JSON.stringify(allApis.map(({ bundled }) => bundled)));

  /** A file that a spec refers to, such as an example or a description, may be in the download in full. */
  function isPublishedInFull({ text, parse }: TextFile): boolean {
    const value = parse();
    if (getPublishedJson().includes(JSON.stringify(text).slice(1, -1))) return true;
    return typeof value === 'object' && value !== null && getPublishedJson().includes(JSON.stringify(value));
  }

  function findSource(
    candidate: TextFile,
    isData: boolean,
  ): ReturnType<typeof readPrivateSources>[number] | undefined {
    const identical = readPrivateSources().filter(({ text }) => text === candidate.text);
    if (identical.length > 0 || !isData)
      return identical.find(({ file }) => file === candidate.file) ?? identical[0];
    const keys = listMappings(candidate.parse())
      .flatMap((mapping) => Object.keys(mapping).filter((key) => /^[\w-]+$/.test(key)))
      .slice(0, MAX_SAMPLED_KEYS);
    return readPrivateSources().find((source) => isConvertedCopy(candidate, keys, source));
  }

  /** A flag in a fragment in static/ may belong to another tool, and a site with `showInternal` publishes flagged parts. */
  function hasInternalFlag({ file, text, parse }: TextFile): boolean {
    if (!['x-internal', 'x-excluded', 'x-hidden'].some((flag) => text.toLowerCase().includes(flag)))
      return false;
    if (sourcePaths.has(files.absolute(file)) || apis.some(({ settings }) => settings.showInternal))
      return false;
    if (file.startsWith('static/') && !isRootDocument(parse())) return false;
    return listMappings(parse()).some(getFlagVisibility);
  }

  return memoize((file: string) => {
    const candidate = !hasPrivateSources && isMediaFile(file) ? undefined : readTextFile(file, files);
    if (!candidate) return undefined;
    if (hasPrivateSources) {
      const mayBeSpec = candidate.text.includes('openapi') || candidate.text.includes('swagger');
      const source = findSource(candidate, mayBeSpec || DATA_FILE.test(file));
      if (source && isPublishedInFull(source)) return undefined;
      if (source) {
        const subject = source.file === file ? file : `${file} has the content of ${source.file}, which`;
        return `${subject} is a source file of a spec with parts that are not published. ${formatFix(source.downloadPath)}`;
      }
      const found =
        mayBeSpec &&
        (PAGE_OR_SCRIPT.test(file)
          ? findEmbeddedPart(candidate.text, apis)
          : isRootDocument(candidate.parse()) && findExcludedPart(candidate.parse(), apis));
      if (found)
        return `${file} contains "${found.name}", which ${found.api.file} does not publish. ${formatFix(found.api.downloadPath)}`;
    }
    if (!hasInternalFlag(candidate)) return undefined;
    return `${file} has parts that are marked internal, so it is not published as it is. Add it to the "openapi" setting and link to that API's download, which omits them.`;
  });
}
