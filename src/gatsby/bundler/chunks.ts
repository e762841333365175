import {
  RolldownMagicString,
  type ChunkingContext,
  type CodeSplittingGroup,
  type Plugin,
  type RenderedChunk,
} from 'rolldown';
import { parseSync } from 'rolldown/utils';
import {
  generateChunkMapping,
  getTemplateModule,
  splitComponentPath,
  type Template,
} from '../patches/runtime';
import type { BundleContext } from './types';

type Chunk = Pick<RenderedChunk, 'fileName' | 'imports' | 'isEntry' | 'facadeModuleId' | 'moduleIds'>;

/** `start` and all that `getEdges` reaches from it, each after what it leads to. */
export function listReachable(start: string[], getEdges: (id: string) => readonly string[]): string[] {
  const visited = new Set<string>();
  const ordered: string[] = [];
  const visit = (id: string): void => {
    if (visited.has(id)) return;
    visited.add(id);
    getEdges(id).forEach(visit);
    ordered.push(id);
  };
  start.forEach(visit);
  return ordered;
}

/** Which files of a browser bundle each part of it needs. */
export class ChunkGraph {
  private readonly chunks: Map<string, Chunk>;
  /** The entry, and then the files that it imports. Every page loads these. */
  readonly initialFiles: string[];

  constructor(chunks: Chunk[]) {
    this.chunks = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
    this.initialFiles = this.listImports(chunks.find(({ isEntry }) => isEntry)!.fileName);
  }

  private listImports(fileName: string): string[] {
    return listReachable([fileName], (name) => this.chunks.get(name)?.imports ?? [])
      .filter((name) => this.chunks.has(name))
      .toReversed();
  }

  /** The files to fetch for an `import()` of `fileName`, which is the first of them. */
  listLazyFiles(fileName: string): string[] {
    return this.listImports(fileName).filter((name) => !this.initialFiles.includes(name));
  }

  listTemplateFiles(template: Template): string[] {
    const id = getTemplateModule(template);
    const chunk = this.chunks
      .values()
      .find(({ facadeModuleId, moduleIds }) => facadeModuleId === id || moduleIds.includes(id));
    return chunk ? this.listLazyFiles(chunk.fileName) : [];
  }
}

const API_TEMPLATE_FILE = /[\\/]templates[\\/]api-\w+\.\w+$/;

/**
 * One chunk for the modules that half of the templates import, and one for those that only API templates share. Left
 * alone, they would be a dozen tiny chunks, which compress badly. The pages with code of one template count once.
 */
export function createSharedChunkGroups({ templates }: BundleContext): CodeSplittingGroup[] {
  const templateFiles = new Map(
    templates.map((template) => [splitComponentPath(template.path)[0]!, template]),
  );
  let moduleSets: { file: string; modules: Set<string> }[] | undefined;
  function listImportingFiles(id: string, context: ChunkingContext): string[] {
    const listImports = (module: string): string[] => context.getModuleInfo(module)?.importedIds ?? [];
    moduleSets ??= Array.from(templateFiles, ([file, template]) => ({
      file,
      modules: new Set(listReachable([getTemplateModule(template)], listImports)),
    }));
    return moduleSets.filter(({ modules }) => modules.has(id)).map(({ file }) => file);
  }
  const createGroup = (name: string, isMember: (files: string[]) => boolean): CodeSplittingGroup => ({
    name: (id, context) => (isMember(listImportingFiles(id, context)) ? name : undefined),
    debugName: name,
  });
  return [
    createGroup('shared', (files) => files.length >= Math.max(3, Math.floor(templateFiles.size / 2))),
    createGroup(
      'reference',
      (files) => files.length > 1 && files.every((file) => API_TEMPLATE_FILE.test(file)),
    ),
  ];
}

/** Puts a call of browser/preload-chunks before each `import()` of a chunk. It runs before the minifier. */
export function createPreloadPlugin({ basePath, templates }: BundleContext): Plugin {
  let graph: ChunkGraph | undefined;
  return {
    name: 'refbook:preloads',
    renderChunk(source, chunk, _options, { chunks }) {
      if (!chunk.dynamicImports.length && !chunk.isEntry) return undefined;
      const chunkGraph = (graph ??= new ChunkGraph(Object.values(chunks)));
      const code = new RolldownMagicString(source);
      for (const { start, end, moduleRequest } of parseSync('chunk.js', source).module.dynamicImports) {
        const fileName = source.slice(moduleRequest.start + '"./'.length, moduleRequest.end - 1);
        const urls = chunkGraph
          .listLazyFiles(fileName)
          .slice(1)
          .map((name) => `${basePath}/${name}`);
        if (!urls.length) continue;
        code.prependRight(start, `(___preloadChunks(${JSON.stringify(urls)}), `);
        code.appendLeft(end, ')');
      }
      if (chunk.isEntry) {
        const files = templates.map((template) => [
          template.name,
          chunkGraph.listTemplateFiles(template).map((name) => `/${name}`),
        ]);
        code.append(`\n${generateChunkMapping(Object.fromEntries(files) as Record<string, string[]>)}`);
      }
      return code;
    },
  };
}
