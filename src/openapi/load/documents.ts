import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ApiSettings } from '../../config/openapi';
import type { Cache } from '../../support/cache';
import { decodeText } from '../../support/decode-text';
import { computeDigest } from '../../support/digest';
import { isUrl, safeDecodeUriComponent } from '../../support/shared/url';
import { createWarning, type Problem } from '../../support/problem';
import { describeSecretFile, isSecretFile } from '../../support/secret-files';
import { toSiteFileName, type SiteFiles } from '../../support/site-files';
import { formatSuggestion } from '../../support/suggest';
import { fetchWithFallback } from './download-cache';
import { LIMITS, SpecError, TOO_LARGE_MESSAGE } from './limits';
import { parseText, toTextFile } from './parse-text';
import type { ParsedFile } from './parsed-file';
import { getSpecVersion } from './version';

export interface ReadContext {
  files: SiteFiles;
  cache: Cache;
  /** Where the last good copy of a remote spec is kept. With none, no copy is kept. */
  cacheDirectory?: string;
  /** The spec is named on the command line, and not in a site's settings. */
  isStandalone?: boolean;
}

export interface SpecDocument extends ParsedFile {
  /** What its references are resolved against. */
  url: URL;
  /** As problems name it. */
  file: string;
  digest: string;
}

/** `isInside` is true for an error in the file's content. A file that cannot be opened is reported at the `$ref`. */
export interface UnreadableFile {
  file: string;
  error: SpecError;
  isInside: boolean;
}

/** A URL without the parts that may hold a secret. */
export const stripUrlSecrets = (url: string): string =>
  url.replace(/[?#].*/s, '').replace(/\/\/[^/]*@/, '//');

/** On Windows, the relative path to another drive is an absolute path. */
const isWithin = (directory: string, path: string): boolean =>
  relative(directory, path).split(sep)[0] !== '..' && !isAbsolute(relative(directory, path));

function getRealPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path; // It is missing, which is reported when it is read.
  }
}

const getCacheKey = (url: URL): string =>
  url.protocol === 'file:' ? safeDecodeUriComponent(url.href) : url.href;

/** The files of one spec, each read once, and the rules on which may be read at all. */
export class Documents {
  readonly notices: Problem[] = [];
  /** The absolute path of each local file that was asked for, even one that is missing. */
  readonly paths: string[] = [];
  private readonly known = new Map<string, Promise<SpecDocument | UnreadableFile>>();
  private readonly start: URL;
  private readonly origins: Set<string>;
  private readonly headers: Record<string, string>;

  constructor(
    private readonly settings: ApiSettings,
    private readonly context: ReadContext,
  ) {
    const { spec, allowRefs, headers } = settings;
    this.start = isUrl(spec) ? new URL(spec) : pathToFileURL(context.files.absolute(spec));
    const { username, password } = this.start;
    const login = Buffer.from(
      `${safeDecodeUriComponent(username)}:${safeDecodeUriComponent(password)}`,
    ).toString('base64');
    this.headers = username ? { Authorization: `Basic ${login}`, ...headers } : headers;
    this.start.username = this.start.password = '';
    this.origins = new Set([this.start.href, ...allowRefs].filter(isUrl).map((url) => new URL(url).origin));
  }

  async root(): Promise<SpecDocument | UnreadableFile> {
    const root = await this.get(this.start);
    if ('url' in root && root.url.protocol !== 'file:') {
      this.origins.add(root.url.origin);
      this.known.set(root.url.href, Promise.resolve(root));
    }
    return root;
  }

  /** Never rejects: whether a failure matters depends on where the reference stands. With `isText`, it is not parsed. */
  get(requestedUrl: URL, isText = false): Promise<SpecDocument | UnreadableFile> {
    const url = new URL(requestedUrl);
    url.hash = '';
    const key = `${isText ? 'text ' : ''}${getCacheKey(url)}`;
    const document = this.known.get(key) ?? this.read(url, isText);
    this.known.set(key, document);
    return document;
  }

  /** Replaces the cached content of the file of `document`. */
  replace(document: SpecDocument): void {
    this.known.set(getCacheKey(document.url), Promise.resolve(document));
    if (this.start.protocol !== 'file:') this.known.set(this.start.href, Promise.resolve(document));
  }

  /** Each file that has been asked for and could be read. */
  async all(): Promise<SpecDocument[]> {
    return [...new Set(await Promise.all(this.known.values()))].filter((document) => 'url' in document);
  }

  private async read(url: URL, isText: boolean): Promise<SpecDocument | UnreadableFile> {
    const isRoot = !isText && url.href === this.start.href.replace(/#.*/, '');
    let file = stripUrlSecrets(url.href);
    let isInside = false;
    const parse = async (text: string, base: URL): Promise<SpecDocument> => {
      isInside = true;
      const parsed = isText
        ? toTextFile(text)
        : await parseText(isRoot ? '' : file, text, this.context.cache);
      if (isRoot) getSpecVersion(parsed);
      return { ...parsed, url: base, file, digest: computeDigest(text) };
    };
    try {
      if (this.known.size >= LIMITS.files)
        throw new SpecError(`A spec may have at most ${LIMITS.files} files.`);
      if (url.protocol !== 'file:') return await this.fetch(url, isRoot, parse);
      const path = fileURLToPath(url);
      file = toSiteFileName(this.context.files.absolute(''), path);
      const text = this.readFile(file, path);
      if (!isRoot && this.isSecret(file, path, text))
        throw new SpecError(`${describeSecretFile(file)} Remove the reference.`);
      return await parse(text, url);
    } catch (error) {
      const specError = error instanceof SpecError ? error : new SpecError(`${(error as Error).message}.`);
      return { file, error: specError, isInside };
    }
  }

  /** A YAML or JSON file beside the spec is a part of it, even if it is named like `credentials.yaml`. */
  private isSecret(file: string, path: string, text: string): boolean {
    const isSpecPart =
      this.start.protocol === 'file:' &&
      isWithin(dirname(fileURLToPath(this.start)), path) &&
      /\.(ya?ml|json)$/i.test(path) &&
      !text.includes('PRIVATE KEY');
    return !isSpecPart && isSecretFile(this.context.files, file);
  }

  private readFile(file: string, path: string): string {
    const { files } = this.context;
    if (!this.settings.allowRefs.includes('file')) {
      const fix = 'If you trust the spec, add "file" to its "allowRefs" setting.';
      if (this.start.protocol !== 'file:')
        throw new SpecError(`A remote spec may not read local files. ${fix}`);
      const site = files.absolute('');
      const spec = fileURLToPath(this.start);
      if (![site, dirname(spec)].some((directory) => isWithin(directory, path)))
        throw new SpecError(`It is outside both the site's directory and the spec's. ${fix}`);
      const real = getRealPath(path);
      const directories = [site, dirname(spec)].map(getRealPath);
      if (path !== spec && files.has(file) && !directories.some((directory) => isWithin(directory, real)))
        throw new SpecError(
          `It is a link to ${real}, outside both the site's directory and the spec's. ${fix}`,
        );
    }
    this.paths.push(path);
    if (!files.has(file)) {
      throw new SpecError(
        `There is no such file.${formatSuggestion(file, files.list('openapi')) || ' Check the path.'}`,
      );
    }
    const bytes = files.bytes(file);
    if (bytes.length > LIMITS.fileBytes) throw new SpecError(TOO_LARGE_MESSAGE);
    return decodeText(bytes);
  }

  private async fetch(url: URL, isRoot: boolean, parse: (text: string, base: URL) => Promise<SpecDocument>) {
    if (!isUrl(url.href)) throw new SpecError('Only files and http or https URLs can be read.');
    if (!this.origins.has(url.origin)) {
      throw new SpecError(
        `It is on another host. If you trust it, add "${url.origin}" to the spec's "allowRefs" setting.`,
      );
    }
    const options = {
      cacheDirectory: this.context.cacheDirectory,
      timeoutSeconds: this.settings.timeoutSeconds,
      getHeaders: ({ origin }: URL) => (origin === this.start.origin ? this.headers : {}),
      mayRedirectTo: ({ origin }: URL) => isRoot || this.origins.has(origin),
    };
    const { result, notice } = await fetchWithFallback(url, options, (got) =>
      parse(got.text, new URL(got.url)),
    );
    if (notice) this.notices.push(createWarning({ file: result.file, line: 1 }, notice));
    return result;
  }
}
