import { stripBaseUrl } from '../core/old-urls';
import type { Options } from '../core/types';
import type { SourceSite } from './types';

/** Each entry is a tag's attributes, or the value of its `key` attribute. */
const toAttributeList = (entries: (string | Options)[] = [], key: string): Options[] =>
  entries.filter(Boolean).map((entry) => (typeof entry === 'string' ? { [key]: entry } : { ...entry }));

/** Returns the `head` setting, from `metadata`, `headTags`, `stylesheets` and `scripts`. */
export function convertHead({ config }: SourceSite): Options[] {
  const createTag = (name: string, rawAttributes: Options, content?: string): Options => {
    const attributes = Object.entries(rawAttributes).map(([key, value]: [string, unknown]) => {
      if (typeof value === 'number') return [key, String(value)];
      // Docusaurus writes a path unchanged, whereas Refbook adds the base URL.
      const isPath = /^(src|href)$/.test(key) && typeof value === 'string' && !value.startsWith('//');
      return [key, isPath ? stripBaseUrl(value, config.baseUrl) : value];
    });
    return { tag: name, attributes: Object.fromEntries(attributes), content };
  };
  return [
    ...toAttributeList(config.themeConfig?.metadata, 'name').map((item) => createTag('meta', item)),
    ...toAttributeList(config.headTags, 'tagName').map((item) =>
      createTag(item.tagName, { ...item.attributes }, item.innerHTML),
    ),
    ...toAttributeList(config.stylesheets, 'href').map((item) =>
      createTag('link', { rel: 'stylesheet', ...item }),
    ),
    ...toAttributeList(config.scripts, 'src').map((item) => createTag('script', item)),
  ];
}
