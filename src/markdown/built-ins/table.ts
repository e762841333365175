import { createCodeBlock } from '../intermediate-tree';
import * as transforms from './transforms';
import * as fallbacks from './html-fallbacks';

export interface BuiltIn {
  /** What a writer may give it. `href` is resolved as a link, and `...` means any HTML attribute. */
  props: string[];
  /** Mintlify's props that only affect its own theme. They are accepted without a warning. */
  ignoredProps?: string[];
  /** The props that it cannot do without, each with an example. */
  requiredProps?: Record<string, string>;
  /** The values that a prop may have. */
  values?: Record<string, string[]>;
  /** The props that may name its icon. The build gives its component that icon as `iconSvg`. */
  iconProps?: string[];
  /** It may be inside a paragraph. */
  isInline?: boolean;
  /** Set where its children are only elements, or only a line of text. */
  childKind?: 'elements' | 'text';
  /** The props that give a page its title and its summary. */
  titleProps?: [title: string, summary: string];
  /** What the build replaces it with. It has no component. */
  replacedBy?: 'html' | 'embed' | 'cards' | 'contents';
  /** Only the build writes it. */
  isInternal?: boolean;
  transform?: transforms.ComponentTransform;
  /** For Markdown exports and feeds. By default, its children. */
  toHtml?: fallbacks.HtmlFallback;
}

export const ADMONITIONS = 'note tip info warning danger caution important success secondary'.split(' ');

const TABLE = {
  Admonition: { props: ['type', 'title'], values: { type: ADMONITIONS }, toHtml: fallbacks.admonitionToHtml },
  ApiOperation: { props: ['id'], replacedBy: 'embed' },
  ApiSchema: { props: ['name'], replacedBy: 'embed' },
  Badge: {
    props: ['color'],
    values: { color: ['gray', 'green', 'blue', 'amber', 'red', 'violet'] },
    isInline: true,
    childKind: 'text',
    toHtml: (_, children) => ['(', ...children, ')'],
  },
  Button: {
    props: ['href', 'variant', '...'],
    values: { variant: ['primary', 'secondary'] },
    requiredProps: { href: '"/docs"' },
    isInline: true,
    childKind: 'text',
    toHtml: (props, children) => [['p', null, ['a', props, ...children]]],
  },
  Card: {
    props: ['title', 'href', 'method', 'icon', 'iconType', 'color', 'badge', 'img', 'cta'],
    ignoredProps: ['horizontal', 'arrow', 'type'],
    iconProps: ['icon'],
    transform: transforms.transformCard,
    toHtml: fallbacks.cardToHtml,
  },
  CardList: { props: ['cards'], isInternal: true, toHtml: fallbacks.cardListToHtml },
  Cards: { props: [], childKind: 'elements' },
  CodeBlock: {
    props: ['language', 'className', 'title', 'metastring', 'showLineNumbers'],
    transform: transforms.transformCodeBlock,
  },
  CodeGroup: { props: [], ignoredProps: ['dropdown'], childKind: 'elements', replacedBy: 'html' },
  Details: {
    props: ['summary', '...'],
    toHtml: ({ summary }, children) => [
      ...(summary ? [fallbacks.createLabel(String(summary))] : []),
      ...children,
    ],
  },
  DocCardList: { props: ['items'], replacedBy: 'cards' },
  Head: { props: [], childKind: 'elements', transform: transforms.transformHead, toHtml: () => [] },
  Heading: {
    props: ['as', '...'],
    childKind: 'text',
    replacedBy: 'html',
    transform: transforms.transformHeading,
  },
  Hero: {
    props: ['title', 'tagline', 'image', 'imageAlt', 'badge'],
    transform: transforms.transformHero,
    requiredProps: { title: '"Documentation"' },
    titleProps: ['title', 'tagline'],
    toHtml: ({ tagline }, children) => [['p', null, String(tagline ?? '')], ...children],
  },
  Icon: {
    props: ['name', 'icon', 'src', 'iconType', 'color', 'size'],
    ignoredProps: ['className'],
    iconProps: ['name', 'icon', 'src'],
    isInline: true,
    transform: transforms.transformIcon,
    toHtml: () => [],
  },
  InterfaceText: { props: [], isInline: true, isInternal: true, toHtml: (_, children) => children },
  Link: { props: ['to', '...'], isInline: true, transform: transforms.transformLink },
  Mermaid: {
    props: ['value'],
    requiredProps: { value: '"graph LR; A --> B"' },
    transform: ({ props, line }) =>
      createCodeBlock({ language: 'mermaid', meta: '', code: String(props.value) }, line),
    toHtml: ({ value }) => [['CodeBlock', { language: 'mermaid' }, String(value)]],
  },
  MethodBadge: {
    props: ['method'],
    isInline: true,
    isInternal: true,
    toHtml: ({ method }) => [`${method} `],
  },
  TOCInline: { props: ['minHeadingLevel', 'maxHeadingLevel'], replacedBy: 'contents' },
  Steps: { props: ['titleSize'], values: { titleSize: ['p', 'h2', 'h3', 'h4'] }, childKind: 'elements' },
  TabItem: {
    props: ['value', 'label', 'default', 'className'],
    transform: transforms.transformTabItem,
    toHtml: (props, children) => [fallbacks.createLabel(String(props.label ?? props.value)), ...children],
  },
  Tabs: {
    props: ['defaultValue', 'groupId', 'queryString', 'values', 'className', 'defaultTabIndex', 'sync'],
    ignoredProps: ['borderBottom'],
    childKind: 'elements',
    transform: transforms.transformTabs,
  },
  ThemedImage: {
    props: ['sources', '...'],
    requiredProps: { sources: "{{ light: './a.png', dark: './b.png' }}" },
    isInline: true,
    transform: transforms.transformThemedImage,
  },
} satisfies Record<string, BuiltIn>;

/** The entries that must have a component. */
export type RenderedComponentName = keyof {
  [Name in keyof typeof TABLE as (typeof TABLE)[Name] extends { replacedBy: string } ? never : Name]: true;
};

export const BUILT_INS: ReadonlyMap<string, BuiltIn> = new Map(Object.entries(TABLE));

export const listBuiltIns = (test: (entry: BuiltIn) => unknown): string[] =>
  [...BUILT_INS].filter(([, entry]) => test(entry)).map(([name]) => name);
