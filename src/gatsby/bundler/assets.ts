import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { lookup as lookupMediaType } from 'mrmime';
import type { Plugin } from 'rolldown';
import { parse as parseYaml, YAMLParseError } from 'yaml';
import { computeDigest } from '../../support/digest';
import type { BundleContext } from './types';

/** The files that Gatsby's webpack configuration turns into a URL. */
export const ASSET =
  /\.(eot|otf|ttf|woff2?|ico|svg|jpe?g|png|gif|webp|avif|mp4|webm|ogv|wav|mp3|m4a|aac|oga|flac|pdf)$/i;
const YAML = /\.ya?ml$/;

/** `!!raw-loader!./example.py`, as sites that were written for Docusaurus have it. */
const INLINE_LOADER = /^!*(raw|file|url)-loader(?:\?[^!]*)?!(.+)$/;
const LOADER_MODULE = /^\0(raw|file|url)-loader:(.+)\.js$/;

const MAX_INLINE_BYTES = 10_000;

/** Adds the file at `path` to the bundle, and returns its URL: a data URL if it is small and `canInline`. */
export function addAsset(context: BundleContext, path: string, canInline = !/\.pdf$/i.test(path)): string {
  const bytes = readFileSync(path);
  const mediaType = lookupMediaType(path);
  context.watchFiles.add(path);
  if (canInline && mediaType && bytes.length <= MAX_INLINE_BYTES)
    return `data:${mediaType};base64,${bytes.toString('base64')}`;
  const extension = extname(path);
  const name = `${basename(path, extension)}-${computeDigest(bytes)}${extension}`;
  context.publicFiles.set(`/static/${name}`, bytes);
  return `${context.basePath}/static/${encodeURIComponent(name)}`;
}

function readYaml(context: BundleContext, path: string): unknown {
  try {
    return parseYaml(readFileSync(path, 'utf8'), { merge: true }) ?? null;
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    context.report({ path, line: error.linePos?.[0].line ?? 1 }, error.message.replace(/ at line [^]*/, '.'));
    return null;
  }
}

/** Makes modules of images, fonts, media and YAML. */
export function createAssetPlugin(context: BundleContext): Plugin {
  return {
    name: 'refbook:assets',
    resolveId: {
      filter: { id: [INLINE_LOADER, /\.\w+\?[^/]*$/] },
      async handler(id, importer) {
        const [, loader, request = id] = INLINE_LOADER.exec(id) ?? [];
        // As for webpack, a query does not change what a file is.
        const resolved = await this.resolve(request.replace(/\?[^/]*$/, ''), importer);
        return resolved && loader ? `\0${loader}-loader:${resolved.id}.js` : resolved;
      },
    },
    load: {
      filter: { id: [ASSET, YAML, /-loader:/] },
      handler(id) {
        const [, loader, path = id] = LOADER_MODULE.exec(id) ?? [];
        if (!loader && YAML.test(id))
          return { code: JSON.stringify(readYaml(context, id)), moduleType: 'json' };
        if (!loader && !ASSET.test(id)) return undefined;
        context.watchFiles.add(path);
        const value =
          loader === 'raw'
            ? readFileSync(path, 'utf8')
            : addAsset(context, path, loader === 'file' ? false : undefined);
        return { code: `export default ${JSON.stringify(value)};`, moduleType: 'js' };
      },
    },
  };
}
