import type { BuildFailure } from 'esbuild';
import type { ContentContext } from '../content/sources';
import { getLineNumber } from '../support/text';
import { createError, createWarning, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';
import { SLOT_NAMES } from './shared/slots';

export interface ComponentFile {
  file: string;
  /** Its exports, and the keys of a default export that is an object. */
  names: string[];
}

async function readExports(file: string, code: string): Promise<{ names: string[]; problems: Problem[] }> {
  const [{ transform }, { parse }] = await Promise.all([import('esbuild'), import('acorn')]);
  try {
    const { code: plain } = await transform(code, {
      loader: file.endsWith('.ts') ? 'ts' : 'tsx',
      format: 'esm',
    });
    const { body } = parse(plain, { ecmaVersion: 'latest', sourceType: 'module' });
    const declared = body.flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : []));
    const getNodeName = (node: object): string =>
      String('name' in node ? node.name : 'value' in node ? node.value : '');
    const getObjectKeys = (local: string): string[] | undefined => {
      const { init } = declared.find(({ id }) => getNodeName(id) === local) ?? {};
      if (init?.type === 'Identifier') return getObjectKeys(init.name);
      return init?.type === 'ObjectExpression' && init.properties.length > 0
        ? init.properties.flatMap((property) => ('key' in property ? getNodeName(property.key) : []))
        : undefined;
    };
    const names = body
      .flatMap((node) => (node.type === 'ExportNamedDeclaration' ? node.specifiers : []))
      .flatMap(
        ({ local, exported }) =>
          (getNodeName(exported) === 'default' && getObjectKeys(getNodeName(local))) || getNodeName(exported),
      );
    const isOpen = body.some(({ type }) => type === 'ExportAllDeclaration');
    const message = 'What "export *" gives is not seen. Export each component by its name.';
    return {
      names,
      problems: isOpen
        ? [createWarning({ file, line: getLineNumber(code, code.search(/export\s*\*/)) }, message)]
        : [],
    };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    const problems = errors.map(({ text, location }) =>
      createError(
        { file, line: location?.line ?? 1 },
        `This file cannot be compiled: ${text}. Correct the code.`,
      ),
    );
    return { names: [], problems };
  }
}

/** `getUnusedReason` gives a message for an export that no page can show. */
async function readFile(
  stem: string,
  { files, cache, report }: ContentContext,
  getUnusedReason: (name: string) => string | false,
): Promise<ComponentFile | undefined> {
  const [file, ...others] = ['tsx', 'jsx', 'ts', 'js']
    .map((extension) => `content/${stem}.${extension}`)
    .filter(files.has);
  if (!file) return undefined;
  for (const other of others)
    report(createWarning({ file: other, line: 1 }, `Only ${file} is read. Move these ${stem} into it.`));
  const code = files.text(file);
  const { names, problems } = await cache.getOrCompute(['exports', file, code], () =>
    readExports(file, code),
  );
  report(...problems);
  for (const name of names) {
    const line = code.split('\n').findIndex((text) => /\bexport\b/.test(text) && text.includes(name)) + 1;
    const message = getUnusedReason(name);
    if (message) report(createWarning({ file, line: line || 1 }, message));
  }
  return { file, names };
}

/** The site's components for slots. */
export const readSlotsFile = (context: ContentContext): Promise<ComponentFile | undefined> =>
  readFile('slots', context, (name) => {
    const fix =
      formatSuggestion(name, SLOT_NAMES) || ` Export only ${SLOT_NAMES.join(', ')}, each by its name.`;
    return (
      !SLOT_NAMES.some((slot) => slot === name) &&
      `The export "${name}" is not a slot, so no page shows it.${fix}`
    );
  });

/** The site's components that any page can use with no import. */
export const readComponentsFile = (context: ContentContext): Promise<ComponentFile | undefined> =>
  readFile(
    'components',
    context,
    (name) =>
      name === 'default' &&
      'A default export has no name for a page to use. Export each component by its name.',
  );
