import { dirname, relative, resolve, sep } from 'node:path';
import type { Rule } from 'eslint';
import type { Literal } from 'estree';

/** Lets a directory in one of `roots` import only from those on later rows of `layers`. It reads only paths. */
export function createLayerRule(layers: string[][], roots = ['src', 'plugins']): Rule.RuleModule {
  const getDepth = (directory: string): number => layers.findIndex((layer) => layer.includes(directory));

  return {
    create(context) {
      function getLayerDirectory(path: string): string | undefined {
        const keys = roots.map((root) => relative(resolve(context.cwd, root), path).split(sep));
        return keys.find(([directory]) => directory !== '..')?.[0];
      }
      const importer = getLayerDirectory(context.filename) ?? '';

      function checkImport(node: Literal): void {
        const specifier = String(node.value);
        if (!specifier.startsWith('.')) return;
        const imported = getLayerDirectory(resolve(dirname(context.filename), specifier));
        if (!imported || imported === importer || getDepth(imported) > getDepth(importer)) return;
        const message = `${importer} may not import ${imported}, which is not below it. Move what both need down, or pass it in.`;
        context.report({ node, message });
      }

      return {
        Program(node) {
          if (getDepth(importer) < 0)
            context.report({ node, message: `Add ${importer} to LAYERS in eslint.config.mjs.` });
        },
        'Literal.source, TSImportType Literal': checkImport,
      };
    },
  };
}
