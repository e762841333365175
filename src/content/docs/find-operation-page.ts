import type { Reference } from '../../reference';
import type { ReferencePage, Section } from '../../reference/types';
import { memoizeWeak } from '../../support/memoize';
import { formatSuggestion } from '../../support/suggest';
import type { OperationPage } from '../types';

/** `[spec] POST /pets`, `[spec] webhook petAdded` or `[spec] createPet`. */
const OPERATION_NAME = /^(?:(?<spec>.+?) )??(?<name>[a-z]+ \/\S*|webhook \S+|\S+)$/i;

/** The letter case of the method and the names of path parameters do not identify an operation. */
const normalizeName = (name: string): string =>
  name.replace(/^\S+ /, (method) => method.toUpperCase()).replace(/\{[^}]*\}/g, '{}');

function listNames({ name, slug, operation }: ReferencePage): string[] {
  if (!operation) return [];
  const { method, path } = operation;
  return [name ?? slug, `${path.startsWith('/') ? method : 'webhook'} ${path}`, slug];
}

/** An operationId wins over another operation's slug. */
const indexOperationPages = memoizeWeak(
  ({ pages }: Section) =>
    new Map(
      [2, 1, 0].flatMap((index) =>
        pages.toReversed().flatMap((page) => {
          const name = listNames(page)[index];
          return name ? [[normalizeName(name), page] as const] : [];
        }),
      ),
    ),
);

const isSpecNamed = ({ id, pages }: Section, spec: string): boolean =>
  id === spec || `/${pages[0]?.file}`.endsWith(`/${spec.replace(/^\.?\//, '')}`);

/**
 * The page of the operation that `text` names, or `'excluded'` if the spec hides it. A path must be the operation's
 * own template, so that a hidden `/users/admin` is never taken for `/users/{id}`.
 */
export function findOperationPage(reference: Reference, text: string): OperationPage | 'excluded' | Error {
  const trimmed = text.trim().replace(/\s+/g, ' ');
  const findByName = (sections: Section[], name: string): OperationPage | 'excluded' | undefined => {
    const key = normalizeName(name);
    for (const section of sections) {
      const page = indexOperationPages(section).get(key);
      if (page) return { section, page };
    }
    const isExcluded = reference.models
      .filter(({ id }) => sections.some((section) => section.id === id))
      .flatMap(({ excludedParts }) => excludedParts)
      .filter(({ kind }) => kind === 'operation')
      .some(
        (part) =>
          part.operationId === name || normalizeName(part.name.replace(/^(webhook )\S+ /, '$1')) === key,
      );
    return isExcluded ? 'excluded' : undefined;
  };
  // An operationId may have spaces.
  const unqualified = findByName(reference.sections, trimmed);
  if (unqualified) return unqualified;

  const { spec, name = '' } = OPERATION_NAME.exec(trimmed)?.groups ?? {};
  const sections = reference.sections.filter((section) => !spec || isSpecNamed(section, spec));
  if (sections.length === 0) {
    const ids = reference.sections.map(({ id }) => id).join(', ');
    return new Error(
      ids
        ? `No spec has the id or the file "${spec}". The ids are: ${ids}.`
        : `There is no operation "${name}", because the site has no spec. Add one to openapi/.`,
    );
  }
  const found = findByName(sections, name);
  if (found) return found;
  const names = sections.flatMap(({ pages }) => pages.flatMap(listNames));
  const fix =
    formatSuggestion(name, names) || ' Give an operationId, or a method and a path as the spec has them.';
  return new Error(`The API has no operation "${name}".${fix}`);
}
