import { getComputedPropName, validateProps } from '../built-ins/props';
import type { BuiltIn } from '../built-ins/table';
import { reportProblem, type FileContext } from '../file-context';
import { createElement, type IntermediateElement } from '../intermediate-tree';
import { getPropText } from './content';
import * as expansions from './expansions';

/** A component that exists only in the build, so it adds no JavaScript to a page. */
interface Macro extends Pick<BuiltIn, 'props' | 'ignoredProps' | 'values' | 'requiredProps'> {
  /** The props that are only displayed, so that a page's code may compute them. */
  textProps?: string[];
  expand: expansions.MacroExpansion;
}

const ICON_PROPS = ['icon', 'iconType'];
const FIELD_PROPS = ['type', 'required', 'deprecated', 'default', 'pre', 'post', 'id'];

const createAdmonitionMacro = (type: string): Macro => ({
  props: [],
  textProps: ['title'],
  expand: expansions.createAdmonitionExpansion(type),
});

const COLUMNS: Macro = {
  props: ['cols'],
  values: { cols: ['1', '2', '3', '4', '5', '6'] },
  expand: expansions.expandColumns,
};
const EXAMPLE: Macro = { props: [], ignoredProps: ['dropdown'], expand: expansions.expandExample };

const TABLE: Record<string, Macro> = {
  Accordion: {
    props: ['defaultOpen', 'id', ...ICON_PROPS],
    textProps: ['title', 'description'],
    requiredProps: { title: '"How do I rotate a key?"' },
    expand: expansions.expandAccordion,
  },
  AccordionGroup: {
    props: [],
    expand: ({ line, children }) => createElement('div', line, { 'data-mdx': 'accordions' }, children),
  },
  Callout: { props: ['color', ...ICON_PROPS], textProps: ['title'], expand: expansions.expandCallout },
  CardGroup: COLUMNS,
  Check: createAdmonitionMacro('success'),
  Column: {
    props: [],
    expand: ({ line, children }) => createElement('div', line, { 'data-mdx': 'content' }, children),
  },
  Columns: COLUMNS,
  Danger: createAdmonitionMacro('danger'),
  Expandable: { props: ['defaultOpen'], textProps: ['title'], expand: expansions.expandExpandable },
  Frame: { props: [], textProps: ['caption', 'hint'], expand: expansions.expandFrame },
  Info: createAdmonitionMacro('info'),
  Note: createAdmonitionMacro('note'),
  ParamField: {
    props: FIELD_PROPS,
    textProps: [...expansions.PARAMETER_LOCATIONS, 'name', 'type', 'default'],
    ignoredProps: ['placeholder'],
    expand: expansions.expandField,
  },
  RequestExample: EXAMPLE,
  ResponseExample: EXAMPLE,
  ResponseField: {
    props: FIELD_PROPS,
    textProps: ['name', 'type', 'default'],
    requiredProps: { name: '"id"' },
    expand: expansions.expandField,
  },
  Step: {
    props: ['stepNumber', 'titleSize', 'id', 'noAnchor', ...ICON_PROPS],
    textProps: ['title'],
    values: { titleSize: ['p', 'h2', 'h3', 'h4'] },
    expand: expansions.expandStep,
  },
  Tab: {
    props: ['title', 'id'],
    ignoredProps: ICON_PROPS,
    requiredProps: { title: '"Linux"' },
    expand: expansions.expandTab,
  },
  Tip: createAdmonitionMacro('tip'),
  Tooltip: {
    props: ['href'],
    textProps: ['tip', 'headline', 'cta'],
    requiredProps: { tip: '"A secret that identifies your app"' },
    expand: expansions.expandTooltip,
  },
  Update: {
    props: ['tags', 'id'],
    textProps: ['label', 'description'],
    ignoredProps: ['rss'],
    requiredProps: { label: '"2.1.0"' },
    expand: expansions.expandUpdate,
  },
  Warning: createAdmonitionMacro('warning'),
};

export const MACROS: ReadonlyMap<string, Macro> = new Map(Object.entries(TABLE));

/** Validates the props of `node` and returns its expansion, or `undefined` if `node.tag` is not a macro. */
export function expandMacro(
  node: IntermediateElement,
  context: FileContext,
): IntermediateElement | undefined {
  const macro = MACROS.get(node.tag);
  if (!macro) return undefined;
  const { textProps = [], ignoredProps = [], requiredProps = {} } = macro;
  const warn = (message: string): void => reportProblem(context, node.line, message, true);
  const reportError = (message: string): void => reportProblem(context, node.line, message);
  validateProps(node, { ...macro, props: [...new Set([...textProps, ...macro.props])] }).forEach(warn);
  for (const name of (node.code ?? []).map(getComputedPropName)) {
    if (!name) reportError(`<${node.tag}> cannot take a spread. Write each of its props.`);
    else if (macro.props.includes(name) && ![...textProps, ...ignoredProps].includes(name))
      reportError(`The prop "${name}" of <${node.tag}> cannot be computed. Give it a literal value.`);
  }
  for (const [name, example] of Object.entries(requiredProps))
    if (getPropText(node, name).length === 0)
      reportError(`<${node.tag}> needs "${name}", as in ${name}=${example}.`);
  const hasName = ['name', ...expansions.PARAMETER_LOCATIONS].some(
    (name) => getPropText(node, name).length > 0,
  );
  if (node.tag === 'ParamField' && !hasName)
    reportError('<ParamField> needs "path", "query", "header" or "body", as in query="limit".');
  return macro.expand(node, warn);
}
