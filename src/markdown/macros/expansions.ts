import { getIconProps } from '../icons';
import {
  createElement,
  getIntermediateText,
  type IntermediateElement,
  type IntermediateTree,
} from '../intermediate-tree';
import type { Json } from '../shared/tree';
import { createPart, getPropMarkdown, getPropText, joinWithSpaces } from './content';

/** Replaces a macro with HTML elements and built-in components. */
export type MacroExpansion = (
  node: IntermediateElement,
  warn: (message: string) => void,
) => IntermediateElement;

export const PARAMETER_LOCATIONS = ['path', 'query', 'header', 'body'];

/** Both `required` and `required="true"` are true. */
const isEnabled = (value: Json | undefined): boolean => !!value && value !== 'false';

function createIcon({ props, line }: IntermediateElement, warn: (message: string) => void): IntermediateTree {
  return props.icon ? [createElement('Icon', line, getIconProps(String(props.icon), props, warn))] : [];
}

const createBadge = (line: number, color: string, children: IntermediateTree): IntermediateTree =>
  children.length > 0 ? [createElement('Badge', line, { color }, children)] : [];

const listBadges = ({ props, line }: IntermediateElement, name: string): IntermediateTree[] =>
  [props[name] ?? []].flat().map((label) => createBadge(line, 'gray', [String(label)]));

export const createAdmonitionExpansion =
  (type: string): MacroExpansion =>
  (node) => {
    const title = getPropMarkdown(node, 'title');
    const heading = title.length > 0 ? [createElement('span', node.line, {}, title)] : [];
    const props = { type, titled: title.length > 0 || undefined };
    return createElement('Admonition', node.line, props, [...heading, ...node.children]);
  };

export const expandCallout: MacroExpansion = (node, warn) => {
  const { props, line, children } = node;
  const style = props.color ? { '--tone': props.color } : undefined;
  const title = createPart('div', 'title', line, getPropMarkdown(node, 'title'));
  return createElement('blockquote', line, { 'data-mdx': 'callout', role: 'note', style }, [
    ...createIcon(node, warn),
    ...createPart('div', 'content', line, [...title, ...children]),
  ]);
};

export const expandFrame: MacroExpansion = (node) =>
  createElement('figure', node.line, { 'data-mdx': 'frame' }, [
    ...createPart('div', 'detail', node.line, getPropMarkdown(node, 'hint')),
    ...createPart('div', 'content', node.line, node.children),
    ...createPart('figcaption', 'detail', node.line, getPropMarkdown(node, 'caption')),
  ]);

export const expandAccordion: MacroExpansion = (node, warn) => {
  const { props, line, children } = node;
  const title = getPropMarkdown(node, 'title', false);
  const description = createPart('span', 'detail', line, getPropMarkdown(node, 'description', false));
  // The id is on the summary, since a link opens the <details> elements around its target.
  const summary = createElement(
    'summary',
    line,
    { id: props.id },
    joinWithSpaces([createIcon(node, warn), title, description]),
  );
  summary.slugSource = getIntermediateText(title);
  return createElement('details', line, { open: isEnabled(props.defaultOpen) || undefined }, [
    summary,
    ...createPart('div', 'content', line, children),
  ]);
};

export const expandExpandable: MacroExpansion = (node) => {
  const { props, line, children } = node;
  const title = getPropMarkdown(node, 'title', false);
  const label = title.length > 0 ? title : [createElement('InterfaceText', line, {}, ['All fields'])];
  const open = isEnabled(props.defaultOpen) || undefined;
  return createElement('details', line, { 'data-mdx': 'expandable', open }, [
    createElement('summary', line, {}, label),
    ...createPart('div', 'content', line, children),
  ]);
};

/** `groupSteps` adds the list and the heading level, once the page's partials are known. */
export const expandStep: MacroExpansion = (node, warn) => {
  const { props, line, children } = node;
  const title = getPropMarkdown(node, 'title');
  const item = createElement('li', line, { value: props.stepNumber }, [
    ...createPart('p', 'title', line, joinWithSpaces([createIcon(node, warn), title])),
    ...createPart('div', 'content', line, children),
  ]);
  const { id, titleSize, noAnchor } = props;
  return { ...item, step: { id, titleSize, hasAnchor: !isEnabled(noAnchor) } };
};

export const expandTab: MacroExpansion = ({ props, line, children }) =>
  createElement(
    'TabItem',
    line,
    { value: String(props.title), label: String(props.title), isTitled: true },
    props.id ? createPart('div', 'content', line, children, { id: props.id }) : children,
  );

export const expandColumns: MacroExpansion = ({ props: { cols }, line, children }) =>
  createElement('div', line, { 'data-mdx': 'columns', style: cols ? { '--cols': cols } : undefined }, [
    createElement('Cards', line, {}, children),
  ]);

export const expandField: MacroExpansion = (node) => {
  const { props, line, children } = node;
  const location = PARAMETER_LOCATIONS.find((candidate) => getPropText(node, candidate).length > 0);
  const name = getPropText(node, location ?? 'name');
  const defaultValue = getPropText(node, 'default');
  const createLabel = (text: string): IntermediateElement => createElement('InterfaceText', line, {}, [text]);
  const createFlag = (flag: string, color: string): IntermediateTree =>
    isEnabled(props[flag]) ? createBadge(line, color, [createLabel(flag)]) : [];
  const header = joinWithSpaces([
    ...listBadges(node, 'pre'),
    createPart('code', 'title', line, name),
    createPart('span', 'detail', line, getPropText(node, 'type')),
    createBadge(line, 'gray', location ? [location] : []),
    createFlag('required', 'red'),
    createFlag('deprecated', 'amber'),
    ...listBadges(node, 'post'),
    createPart(
      'span',
      'detail',
      line,
      defaultValue.length > 0
        ? [createLabel('Default'), ': ', createElement('code', line, {}, defaultValue)]
        : [],
    ),
  ]);
  const field = createElement('div', line, { 'data-mdx': 'field', id: props.id }, [
    ...createPart('div', 'header', line, header),
    ...createPart('div', 'content', line, children),
  ]);
  return { ...field, slugSource: `param-${getIntermediateText(name).replace(/[._]/g, '-')}` };
};

export const expandExample: MacroExpansion = ({ line, children }) => {
  const isCodeOnly =
    children.length > 0 && children.every((child) => typeof child === 'object' && child.fence);
  return createElement(isCodeOnly ? 'CodeGroup' : 'div', line, {}, children);
};

export const expandUpdate: MacroExpansion = (node) => {
  const { props, line, children } = node;
  return createElement('section', line, { 'data-mdx': 'update' }, [
    ...createPart('div', 'header', line, [
      createElement('h2', line, { id: props.id ?? '' }, getPropText(node, 'label')),
      ...createPart('div', 'detail', line, getPropMarkdown(node, 'description')),
      ...createPart('div', 'detail', line, joinWithSpaces(listBadges(node, 'tags'))),
    ]),
    ...createPart('div', 'content', line, children),
  ]);
};

export const expandTooltip: MacroExpansion = (node) => {
  const { props, line, children } = node;
  const linkText = getPropText(node, 'cta');
  const tip = joinWithSpaces([
    createPart('strong', 'title', line, getPropText(node, 'headline')),
    getPropMarkdown(node, 'tip'),
    props.href
      ? [
          createElement(
            'a',
            line,
            { href: props.href },
            linkText.length > 0 ? linkText : [String(props.href)],
          ),
        ]
      : [],
  ]);
  const term = children.flatMap((child) =>
    typeof child === 'object' && child.tag === 'p' ? child.children : [child],
  );
  return createElement(
    'span',
    line,
    { 'data-mdx': 'tooltip', tabIndex: 0, 'aria-description': getIntermediateText(tip) },
    [...term, createElement('span', line, { role: 'tooltip' }, tip)],
  );
};
