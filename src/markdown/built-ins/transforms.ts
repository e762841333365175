import omit from 'lodash/omit';
import { formatSuggestion } from '../../support/suggest';
import {
  getIntermediateText,
  createElement,
  createCodeBlock,
  type IntermediateElement,
} from '../intermediate-tree';
import type { TreeProps } from '../shared/tree';

/** Checks a component whose props are all literal, and does at build time what it can. */
export type ComponentTransform = (
  node: IntermediateElement,
  reportError: (message: string) => void,
) => IntermediateElement;

const toText = (value: TreeProps[string]): string | undefined =>
  value === undefined || value === null ? undefined : String(value);

const TITLED_TABS_GROUP = 'tabs';

/** Tabs that came from `<Tab title>` are selected by title, across the page unless `sync` is false. */
function convertTitledTabs(node: IntermediateElement): IntermediateElement {
  const { defaultTabIndex, sync, ...props } = node.props;
  const items = node.children.filter((child) => typeof child !== 'string');
  const titles = new Set<string>();
  for (const [index, item] of items.entries()) {
    if (!item.props.isTitled) continue;
    const label = String(item.props.label);
    item.props = { value: titles.has(label) ? `${label} ${index + 1}` : label, label };
    titles.add(label);
  }
  if (titles.size > 0 && String(sync) !== 'false') props.groupId ??= TITLED_TABS_GROUP;
  if (defaultTabIndex !== undefined) props.defaultValue ??= items[Number(defaultTabIndex)]?.props.value;
  return { ...node, props };
}

export const transformTabs: ComponentTransform = (source, reportError) => {
  const node = convertTitledTabs(source);
  const { props, children } = node;
  if (children.some((child) => typeof child !== 'string' && (child.code || child.isCustom))) return node;
  const items = children.filter(
    (child): child is IntermediateElement => typeof child !== 'string' && child.tag === 'TabItem',
  );
  const listed = Array.isArray(props.values)
    ? props.values.map((tab) => ({ ...(tab as TreeProps), value: toText((tab as TreeProps | null)?.value) }))
    : undefined;
  const values = (listed ?? items.map((item) => item.props)).map(({ value }) => String(value));
  const repeated = values.find((value, index) => values.indexOf(value) !== index);
  const defaultValue = toText(props.defaultValue);
  if (items.length < children.length || !items.length)
    reportError(
      '<Tabs> holds one or more <TabItem> and nothing else. Move other content into a tab, or out of <Tabs>.',
    );
  if (repeated) reportError(`Two tabs have the value "${repeated}". Give each its own.`);
  if (defaultValue !== undefined && !values.includes(defaultValue))
    reportError(
      `No tab has the defaultValue "${defaultValue}". The values are: ${values.join(', ')}.${formatSuggestion(defaultValue, values)}`,
    );
  if (props.queryString === true && !props.groupId)
    reportError('queryString needs a name. Write queryString="name", or add a groupId.');
  return { ...node, props: { ...props, defaultValue, values: listed } };
};

export const transformTabItem: ComponentTransform = (node, reportError) => {
  const value = toText(node.props.value ?? node.props.label);
  if (value === undefined) reportError('<TabItem> needs "value", as in value="npm".');
  return { ...node, props: { ...node.props, value } };
};

/** `img` and `cta` become children, so that the image is checked and resized, and the text is searched. */
export const transformCard: ComponentTransform = (node, reportError) => {
  const { img, cta, ...props } = omit(node.props, 'icon');
  const { title, href } = props;
  if (title === undefined ? href || node.children.length === 0 : typeof title === 'object')
    reportError('<Card> needs "title", as in title="Quick start".');
  const image = createElement('img', node.line, { src: img, alt: '', zoom: false });
  const children = [
    ...(img ? [createElement('p', node.line, {}, [image])] : []),
    ...node.children,
    ...(cta ? [createElement('p', node.line, { 'data-mdx': 'title' }, [String(cta)])] : []),
  ];
  return { ...node, props, children };
};

export const transformIcon: ComponentTransform = (node, reportError) => {
  const { name, icon, src, size, iconSvg, iconSrc } = node.props;
  if (!(name ?? icon ?? src)) reportError('<Icon> needs "name", as in name="upload".');
  const element = { ...node, props: { iconSvg, iconSrc } };
  // An icon is 1.125em wide.
  const fontSize = Number(size) / 1.125;
  return fontSize > 0 ? createElement('span', node.line, { style: { fontSize } }, [element]) : element;
};

export const transformHeading: ComponentTransform = ({ props: { as, ...props }, line, children, code }) =>
  Object.assign(createElement(/^h[1-6]$/.test(String(as)) ? String(as) : 'h2', line, props, children), {
    code,
  });

export const transformLink: ComponentTransform = ({ props: { to, href = to, ...props }, line, children }) =>
  createElement('a', line, { ...props, href }, children);

export const transformThemedImage: ComponentTransform = ({ props: { sources, ...props }, line }) => {
  const images = Object.entries(sources ?? {}).map(([mode, src]) =>
    createElement('img', line, { ...props, src, 'data-mode': mode }),
  );
  return createElement('#group', line, {}, images);
};

/** The image becomes a child, so that it is found, checked and resized as any other. */
export const transformHero: ComponentTransform = (
  { props: { image, imageAlt: alt = '', ...props }, ...node },
  reportError,
) => {
  const common = { alt, loading: 'eager', zoom: false };
  const imageElement =
    typeof image === 'object'
      ? transformThemedImage(createElement('', node.line, { ...common, sources: image }), reportError)
      : createElement('img', node.line, { ...common, src: image });
  return { ...node, props, children: image ? [imageElement, ...node.children] : node.children };
};

export const transformCodeBlock: ComponentTransform = (node) => {
  const { language, className, title, metastring = '', showLineNumbers: first } = node.props;
  if (node.children.some((child) => typeof child !== 'string' && child.tag !== 'p' && !child.isPropValue))
    return node;
  const meta = `${metastring} ${first ? `showLineNumbers=${Number(first)}` : ''}`.trim();
  const name = toText(language) ?? /language-(\S+)/.exec(String(className))?.[1] ?? '';
  const code = getIntermediateText(node.children).replace(/^\n+|\n+$/g, '');
  return { ...createCodeBlock({ language: name, meta, code }, node.line), props: { title } };
};

/** react-helmet takes scripts and styles as text. */
export const transformHead: ComponentTransform = (node) => ({
  ...node,
  children: node.children.map((child) => {
    if (typeof child === 'string' || !child.props.dangerouslySetInnerHTML) return child;
    const { dangerouslySetInnerHTML, ...props } = child.props;
    return { ...child, props, children: [String((dangerouslySetInnerHTML as TreeProps).__html)] };
  }),
});
