import { formatSuggestion } from '../../support/suggest';

/** The words after a fence's language: `title="A b" nocheck` has `title` and `nocheck`. */
export const parseFenceOptions = (meta: string): Map<string, string> =>
  new Map(
    [...meta.matchAll(/([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g)].map(([, name = '', ...values]) => [
      name,
      values.find((value) => value !== undefined) ?? '',
    ]),
  );

const DISPLAY_OPTIONS = [
  'title',
  'showLineNumbers',
  'wrap',
  'file',
  'lines',
  'region',
  'tab',
  'npm2yarn',
  'samples',
];
const CHECK_OPTIONS = ['nocheck', 'request', 'response', 'status', 'verify', 'until', 'timeout'];
const KNOWN_OPTIONS = [...DISPLAY_OPTIONS, ...CHECK_OPTIONS];

/** Messages for options that have no effect. A plugin may read any option, so with plugins only typos are reported. */
export function validateFenceOptions(meta: string, hasPlugins: boolean): string[] {
  const options = parseFenceOptions(meta.replace(/(^|\s)\{[\d\s,-]+\}/, ' '));
  const unknown = [...options.keys()].filter((name) => !KNOWN_OPTIONS.includes(name));
  const hint = unknown.map((name) => formatSuggestion(name, KNOWN_OPTIONS)).find(Boolean);
  const ineffective = options.has('file') ? [] : ['lines', 'region'].filter((name) => options.has(name));
  return [
    ...(unknown.length > 0 && (hint || !hasPlugins)
      ? [
          `${unknown.map((name) => `"${name}"`).join(', ')} is not an option of a code block, and does nothing.${hint || ' Remove it, or make it the title: title="…".'}`,
        ]
      : []),
    ...ineffective.map(
      (name) => `"${name}" takes a part of a file, and does nothing without file=. Add that, or remove it.`,
    ),
  ];
}
