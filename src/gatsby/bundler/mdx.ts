import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import type { Plugin } from 'rolldown';
import { compileMdx, type CompiledMdx } from '../patches/mdx';
import { applySourceMap } from './locate-error';
import type { BundleContext, SourcePosition } from './types';

/** The last compilation of each file, by path, for the server build and for the next bundle. */
const compilations = new Map<
  string,
  { text: string; result: Promise<CompiledMdx>; map?: CompiledMdx['map'] }
>();

/** Rolldown reports positions in compiled MDX. This returns the one in the MDX file, and any other as it is. */
export function toMdxPosition(position: SourcePosition): SourcePosition {
  const map = compilations.get(position.path)?.map;
  return map ? (applySourceMap(new SourceMap(map), position) ?? { ...position, line: 1 }) : position;
}

export function createMdxPlugin(context: BundleContext): Plugin {
  return {
    name: 'refbook:mdx',
    load: {
      filter: { id: /\.mdx?$/ },
      async handler(path) {
        const text = readFileSync(path, 'utf8');
        if (compilations.get(path)?.text !== text)
          compilations.set(path, { text, result: compileMdx(path, text, context.basePath) });
        const compilation = compilations.get(path)!;
        try {
          const { code, map } = await compilation.result;
          compilation.map = map;
          return { code, map: JSON.stringify(map), moduleType: 'js' };
        } catch (error) {
          const { line, column, reason, message } = error as Error &
            Partial<SourcePosition> & { reason?: string };
          context.report({ path, line: line ?? 1, column }, reason ?? message);
          return { code: 'module.exports = {};', moduleType: 'js' };
        }
      },
    },
  };
}
