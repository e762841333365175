import {
  listElements,
  createCodeBlock,
  isBlank,
  type IntermediateTree,
  type IntermediateElement,
  type IntermediateNode,
} from '../intermediate-tree';
import { createIntermediateStep, reportProblem, type FileContext } from '../file-context';
import { createTabs } from '../intermediate/tabs';
import { parseFenceOptions } from './fence-options';

const hasFenceOption = (node: IntermediateNode | undefined, name: string): node is IntermediateElement =>
  typeof node === 'object' && node.fence !== undefined && parseFenceOptions(node.fence.meta).has(name);

/** The label is `tab="…"`, else `[…]` as in VitePress, else the title, else bare words as in Mintlify, else the language. */
function extractTabLabel(block: IntermediateElement): [string, IntermediateElement] {
  const fence = block.fence!;
  const options = parseFenceOptions(fence.meta);
  const [labelSource = '', bracketed, words] =
    /(?:^|\s)\[(.+?)\]|^(?!(?:tab|nocheck|wrap|showLineNumbers)\b)([^={}]+)$/.exec(fence.meta) ?? [];
  const label = options.get('tab') || bracketed || options.get('title') || words;
  const title = label === options.get('title') ? /(^|\s)title=("[^"]*"|'[^']*'|\S*)/ : labelSource;
  const meta = fence.meta
    .replace(title, ' ')
    .replace(/(^|\s)tab(=("[^"]*"|'[^']*'|\S*))?(?!\S)/, ' ')
    .trim();
  return [label ?? (fence.language || 'text'), { ...block, fence: { ...fence, meta } }];
}

const groupAsTabs = (blocks: IntermediateElement[]): IntermediateElement =>
  createTabs('code', blocks.map(extractTabLabel));

function convertCodeGroup(group: IntermediateElement, context: FileContext): IntermediateElement {
  const blocks = group.children.filter((node) => !isBlank(node));
  if (blocks.length > 0 && blocks.every((node) => typeof node === 'object' && node.fence))
    return groupAsTabs(blocks as IntermediateElement[]);
  reportProblem(
    context,
    group.line,
    'A code group holds one or more code blocks and nothing else. Use <Tabs> for other content.',
  );
  return { ...group, tag: '#group' };
}

const MANAGERS = { npm: 'npm', yarn: 'Yarn', pnpm: 'pnpm', bun: 'Bun' } as const;

async function createPackageManagerTabs(block: IntermediateElement): Promise<IntermediateElement> {
  const { default: convert } = await import('npm-to-yarn');
  const fence = block.fence!;
  const meta = fence.meta.replace(/(^|\s)npm2yarn(?!\S)/, ' ').trim();
  const tabs = (Object.keys(MANAGERS) as (keyof typeof MANAGERS)[]).map(
    (name): [string, IntermediateElement, string] => {
      const code =
        name === 'npm' ? fence.code : fence.code.replace(/^.*\bnp[mx] .*/gm, (line) => convert(line, name));
      return [MANAGERS[name], createCodeBlock({ ...fence, meta, code }, block.line), name];
    },
  );
  return createTabs('npm2yarn', tabs);
}

async function convertCodeTabs(nodes: IntermediateTree, context: FileContext): Promise<IntermediateTree> {
  const result: IntermediateTree = [];
  let run: IntermediateElement[] = [];
  for (const node of [...nodes, '']) {
    if (hasFenceOption(node, 'tab')) {
      run.push(node);
      continue;
    }
    if (run.length > 0) result.push(groupAsTabs(run));
    run = [];
    if (hasFenceOption(node, 'npm2yarn')) result.push(await createPackageManagerTabs(node));
    else if (node)
      result.push(
        typeof node === 'object' && (node as IntermediateElement).tag === 'CodeGroup'
          ? convertCodeGroup(node, context)
          : node,
      );
  }
  return result;
}

/** Makes tabs of a code group, of fences in a row that have `tab`, and of an `npm2yarn` fence. */
export const createCodeTabs = createIntermediateStep(async (context) => {
  if (
    !/tab|npm2yarn|CodeGroup|code-group|(Request|Response)Example/.test(context.source) &&
    !context.hasPlugins
  )
    return;
  for (const parent of listElements(context.nodes)
    .filter(({ tag }) => tag !== 'CodeGroup')
    .reverse())
    parent.children = await convertCodeTabs(parent.children, context);
  context.nodes.splice(0, Infinity, ...(await convertCodeTabs(context.nodes, context)));
});
