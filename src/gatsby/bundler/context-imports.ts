// webpack's context modules: require(`./img/${name}.png`), the same with import(), and require.context().
import { dirname, extname, join } from 'node:path';
import type { Plugin } from 'rolldown';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import { listFilesRecursively } from '../../support/site-files';
import { ASSET } from './assets';
import type { BundleContext } from './types';

/** A call that may load any file below `directory` whose request passes `matches`. */
interface ContextCall {
  /** The part of the source to replace with a function. */
  start: number;
  end: number;
  kind: 'require' | 'import' | 'context';
  /** As in the source: it starts with `.` or `@site`. */
  directory: string;
  matches(request: string): boolean;
}

const MODULE = /\.([jt]sx?|mjs|json|ya?ml|css)$/;

/** The literal pieces of a template or a concatenation, with undefined for each other piece. */
function listPieces(node: ESTree.Node): (string | undefined)[] {
  if (node.type === 'Literal' && typeof node.value === 'string') return [node.value];
  if (node.type === 'BinaryExpression' && node.operator === '+')
    return [node.left, node.right].flatMap(listPieces);
  if (node.type !== 'TemplateLiteral') return [undefined];
  return node.quasis.flatMap(({ value, tail }) => (tail ? [value.raw] : [value.raw, undefined]));
}

function parseRequest(node: ESTree.Node): Pick<ContextCall, 'directory' | 'matches'> | undefined {
  const pieces = listPieces(node);
  const [, directory] = /^((?:\.\.?|@site)(?:\/.*)?)\//.exec(pieces[0] ?? '') ?? [];
  if (!directory || !pieces.includes(undefined)) return undefined;
  const pattern = new RegExp(
    `^${pieces.map((piece) => (piece === undefined ? '.*' : RegExp.escape(piece))).join('')}$`,
  );
  return { directory, matches: (request) => pattern.test(request) };
}

function findContextCalls(program: ESTree.Program): ContextCall[] {
  const calls: ContextCall[] = [];
  const isNamed = (node: ESTree.Node, name: string): boolean =>
    node.type === 'Identifier' && node.name === name;
  new Visitor({
    ImportExpression({ start, source }) {
      const request = parseRequest(source);
      if (request) calls.push({ ...request, kind: 'import', start, end: start + 'import'.length });
    },
    CallExpression({ callee, arguments: [first, ...options] }) {
      if (!first) return;
      const { start, end } = callee;
      const request = isNamed(callee, 'require') && parseRequest(first);
      if (request) calls.push({ ...request, kind: 'require', start, end });
      if (
        callee.type !== 'MemberExpression' ||
        !isNamed(callee.object, 'require') ||
        !isNamed(callee.property, 'context')
      )
        return;
      const [directory] = listPieces(first);
      const [isRecursive = true, pattern = /./] = options.map((node) => (node as { value?: unknown }).value);
      const matches = (name: string): boolean =>
        isRecursive || !name.includes('/', 2) ? name.search(pattern as RegExp) >= 0 : false;
      if (directory) calls.push({ kind: 'context', start, end, directory, matches });
    },
  }).visit(program);
  return calls.sort((a, b) => a.start - b.start);
}

/** A function, called `name`, that does the work of the callee of `call`. */
function generateLoader(
  name: string,
  { kind, directory, matches }: ContextCall,
  importer: string,
  root: string,
): string {
  const path = directory.startsWith('@site')
    ? join(root, directory.slice('@site'.length))
    : join(dirname(importer), directory);
  const entries = listFilesRecursively(path).flatMap(([file, absolutePath]) => {
    if (!ASSET.test(file) && !MODULE.test(file)) return [];
    const request = `${kind === 'context' ? '.' : directory}/${file}`;
    const requests =
      MODULE.test(file) && kind !== 'context'
        ? [request, request.slice(0, -extname(file).length)]
        : [request];
    const load = `() => ${kind === 'import' ? 'import' : 'require'}(${JSON.stringify(absolutePath)})`;
    return requests.filter(matches).map((key) => `[${JSON.stringify(key)}, ${load}]`);
  });
  return `
    ${kind === 'import' ? 'async ' : ''}function ${name}(argument) {
      const modules = new Map([${entries.join(', ')}]);
      const load = (request) => {
        if (!modules.has(request)) throw new Error('The import "' + request + '" names no file.');
        return modules.get(request)();
      };
      return ${kind === 'context' ? 'Object.assign(load, { keys: () => [...modules.keys()] })' : 'load(argument)'};
    }`;
}

export function createContextImportPlugin({ root }: BundleContext): Plugin {
  return {
    name: 'refbook:context-imports',
    transform: {
      filter: {
        code: /\brequire\.context\(|\b(require|import)\(\s*(`[.@][^`]*\$\{|['"][.@][^'"]*['"]\s*\+)/,
        moduleType: ['js', 'jsx', 'ts', 'tsx'],
      },
      handler(source, file, { moduleType }) {
        const { program } = parseSync(file, source, {
          lang: moduleType.startsWith('ts') ? undefined : 'jsx',
        });
        let code = source;
        for (const [index, call] of findContextCalls(program).toReversed().entries()) {
          // Padded to the callee's length, so that the source map still holds.
          const name = `$$c${index}`;
          const callee = name.padEnd(call.end - call.start);
          code =
            code.slice(0, call.start) +
            callee +
            code.slice(call.end) +
            generateLoader(name, call, file, root);
        }
        return { code, map: null };
      },
    },
  };
}
