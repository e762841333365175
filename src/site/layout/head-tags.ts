import escape from 'lodash/escape';
import type { HeadTag } from '../../config/additions';
import type { Locale } from '../../content/types';
import { toPublicHref } from '../urls/public-url';
import { resolveLink } from './links';
import type { SiteIndex } from './site-index';
import { stripHtmlComments } from '../../markdown/strip-comments';

function renderTag(index: SiteIndex, { tag, attributes, content = '' }: HeadTag, n: number): string {
  const { settings, locales } = index.site;
  const rendered = Object.entries(attributes).map(([name, value]) => {
    if (typeof value !== 'string') return value === false ? '' : ` ${name}`;
    if (!/^(src|href)$/i.test(name)) return ` ${name}="${escape(value)}"`;
    const { href = value } = resolveLink(index, value, locales[0] as Locale, ['head', n, 'attributes', name]);
    return ` ${name}="${escape(toPublicHref(settings, href))}"`;
  });
  const startTag = `<${tag}${rendered.join('')}>`;
  if (tag === 'meta' || tag === 'link') return startTag;
  return `${startTag}${tag === 'noscript' ? stripHtmlComments(content) : content}</${tag}>`;
}

/** A tag whose source or value came out empty, as `${VARIABLE:-}` may, is omitted. */
const hasValues = ({ attributes }: HeadTag): boolean =>
  !Object.entries(attributes).some(([name, value]) => /^(src|href|content)$/i.test(name) && value === null);

/** The `head` setting as HTML. A path that leads to no file is reported. */
export const renderHeadTags = (index: SiteIndex): string =>
  index.site.settings.head.map((tag, n) => (hasValues(tag) ? renderTag(index, tag, n) : '')).join('');
