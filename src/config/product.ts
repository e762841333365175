import type { Product } from './settings';

/** Replaces `{product}` and `{product.slug}` with the slug, and `{product.name}` with the name. */
export function expandProduct(text: string, product: Product | undefined): string {
  if (!product) return text;
  return text.replace(/\{product(\.name|\.slug)?\}/g, (_, field) =>
    field === '.name' ? product.name : product.slug,
  );
}
