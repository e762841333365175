import mapValues from 'lodash/mapValues';
import type { CompileContext, Extension as Builder, Handle } from 'mdast-util-from-markdown';
import { unified, type Plugin, type Processor } from 'unified';
import type { Node } from 'unist';
import { getFileContext, reportProblem } from '../file-context';
import { parseMarkdown } from '../syntax/parse-markdown';
import type { SitePlugin } from '../types';

/** The manual accepts plugins for unified 10, whose tree builders call these methods and use their results. */
function createUnified10Context(context: CompileContext): CompileContext {
  const data = context.data as Record<string, unknown>;
  const methods = {
    getData: (key: string) => data[key],
    setData: (key: string, value: unknown) => void (data[key] = value),
    enter(...parameters: Parameters<CompileContext['enter']>) {
      context.enter(...parameters);
      return parameters[0];
    },
    exit(...parameters: Parameters<CompileContext['exit']>) {
      const node = context.stack.at(-1);
      context.exit(...parameters);
      return node;
    },
  };
  return Object.assign({}, context, methods);
}

function acceptUnified10(builder: Builder): Builder {
  const wrapHandler = (handle: Handle): Handle =>
    function (token) {
      handle.call(createUnified10Context(this), token);
    };
  return {
    ...builder,
    enter: mapValues(builder.enter ?? {}, wrapHandler),
    exit: mapValues(builder.exit ?? {}, wrapHandler),
  };
}

/** A processor with only this plugin, so that its errors can be attributed. Throws if it rejects its options. */
export function attachPlugin({ value, options }: SitePlugin): Processor<undefined, Node, Node> {
  const processor = unified().use(value as Plugin<unknown[]>, ...structuredClone(options));
  processor.parser ??= (text) => parseMarkdown(text);
  // A plugin for unified 10 reads this name.
  processor.Parser ??= processor.parser;
  return processor.freeze();
}

/** A site's plugin as one step of our processor. If it throws, the page gets a problem and the other steps still run. */
export const createPluginStep = (plugin: SitePlugin): Plugin =>
  function () {
    const pluginProcessor = attachPlugin(plugin);
    const { micromarkExtensions = [], fromMarkdownExtensions = [] } = pluginProcessor.data();
    const data = this.data();
    (data.micromarkExtensions ??= []).push(...micromarkExtensions);
    (data.fromMarkdownExtensions ??= []).push(...fromMarkdownExtensions.flat().map(acceptUnified10));
    return async (tree, file) => {
      const context = getFileContext(file);
      try {
        return await pluginProcessor.run(tree, file);
      } catch (error) {
        const details = Object(error) as { message?: string; line?: number; fatal?: boolean };
        const summary = (details.message ?? String(error)).replace(/\.?$/, '.');
        const message = `The plugin ${plugin.name} failed on this page: ${summary} Fix the page or the plugin.`;
        // `file.fail()` throws a message that is also in `file.messages`.
        if (!details.fatal) reportProblem(context, details.line ?? 1, message);
        return tree;
      } finally {
        // `fatal` is not set by `file.info()`.
        for (const { reason, line, fatal } of file.messages.splice(0))
          if (typeof fatal === 'boolean')
            reportProblem(context, line ?? 1, `The plugin ${plugin.name} says: ${reason}`, !fatal);
      }
    };
  };
