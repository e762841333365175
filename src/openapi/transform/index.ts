import type { ApiSettings } from '../../config/openapi';
import { expandProduct } from '../../config/product';
import type { Product } from '../../config/settings';
import { isJsonObject, type JsonObject } from '../../json-schema/json-value';
import { recordSource } from '../load/provenance';
import type { Spec } from '../load/read-spec';
import { createLinkBaseEdit, prependLinkBase } from './link-base';
import { createDownloadEdit, removeComments } from './private-text';
import { createRewriter } from './rewrite';
import { upgradeSwagger } from './upgrade';
import type { DecidedSpec } from './visibility/decide';
import type { ComponentId } from './visibility/orphans';
import { pruneSpec, type PrunedSpec } from './visibility/prune';

export interface TransformedSpec extends Spec, Omit<PrunedSpec, 'listedDocument'> {
  /** `document` as OpenAPI 3, which it may be already. */
  upgraded: JsonObject;
  /** The spec as readers download it. */
  download: JsonObject;
}

/** Replaces `{product.name}` and the like in every string of `value`, but not in code. */
function interpolateProduct(value: unknown, product: Product | undefined): unknown {
  if (typeof value === 'string') {
    return value.replace(/(`+|~{3,})[^]*?\1|\{product[.a-z]*\}/g, (match, isCode) =>
      isCode ? match : expandProduct(match, product),
    );
  }
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, interpolateProduct(item, product)]);
  return recordSource(value, Object.fromEntries(entries));
}

/** The spec as readers get it. Pages and the download both come from the result. Throws a `SpecError`. */
export async function transformSpec(
  spec: DecidedSpec,
  { settings, product }: { settings: ApiSettings; product?: Product },
  knownOrphans = new Set<ComponentId>(),
): Promise<TransformedSpec> {
  const rewrite = createRewriter(spec.locations);
  const interpolated = { ...spec.document, info: interpolateProduct(spec.document.info, product) };
  const { listedDocument, ...pruned } = pruneSpec({ ...spec, document: interpolated }, knownOrphans, rewrite);
  const { linkBase } = settings;
  const rebaseLinks = (source: JsonObject): JsonObject =>
    linkBase ? rewrite(source, createLinkBaseEdit(linkBase)) : source;
  const document = rebaseLinks(rewrite(pruned.document, removeComments));
  const text =
    pruned.document !== interpolated && spec.links.length > 0 ? JSON.stringify(document) : undefined;
  return {
    ...spec,
    ...pruned,
    document,
    links: spec.links
      .filter(({ url }) => text?.includes(url) ?? true)
      .map((link) => ({ ...link, url: prependLinkBase(link.url, linkBase) })),
    upgraded: spec.version === '2.0' ? await upgradeSwagger(document) : document,
    download: rebaseLinks(rewrite(listedDocument, createDownloadEdit(settings.download))),
  };
}
