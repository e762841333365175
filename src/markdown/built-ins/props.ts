import { find, html } from 'property-information';
import { formatSuggestion } from '../../support/suggest';
import type { IntermediateElement, Snippet } from '../intermediate-tree';
import type { BuiltIn } from './table';

const isHtmlAttribute = (name: string): boolean => /^(data|aria)-/.test(name) || find(html, name).defined;

/** The name of the prop that `snippet` computes. A spread has none. */
export const getComputedPropName = ({ parts }: Snippet): string | undefined =>
  /^([\w-]+)=/.exec(String(parts[0]))?.[1];

/** A message for each prop that a built-in component would ignore. */
export function validateProps(
  { tag, props, code = [] }: IntermediateElement,
  { props: known, ignoredProps = [], values = {} }: BuiltIn,
): string[] {
  const computed = code.flatMap((snippet) => getComputedPropName(snippet) ?? []);
  const named = known.filter((name) => name !== '...');
  const unknown = [...Object.keys(props), ...computed].filter(
    (name) =>
      name !== 'key' &&
      !named.includes(name) &&
      !ignoredProps.includes(name) &&
      !(known.includes('...') && isHtmlAttribute(name)),
  );
  const supportedHint = named.length > 0 ? ` It takes ${named.join(', ')}.` : ' Remove it.';
  return [
    ...unknown.map(
      (name) =>
        `<${tag}> has no prop "${name}", so it does nothing.${formatSuggestion(name, named) || supportedHint}`,
    ),
    ...Object.entries(values)
      .filter(([name, allowed]) => name in props && !allowed.includes(String(props[name])))
      .map(
        ([name, allowed]) =>
          `The ${name} of <${tag}> cannot be "${String(props[name])}". Use one of ${allowed.join(', ')}.`,
      ),
  ];
}
