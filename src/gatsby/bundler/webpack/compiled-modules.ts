import { basename } from 'node:path';
import type { Compiler } from 'webpack';

type Listener = (modules: string[]) => void;

let listener: Listener | undefined;

/** Calls back with the names of the staged modules each time that webpack has compiled them. */
export function onModulesCompiled(callback: Listener): void {
  listener = callback;
}

export function reportCompiledModules(compiler: Compiler): void {
  compiler.hooks.done.tap('refbook', ({ compilation }) =>
    listener?.(
      [...compilation.fileDependencies].filter((file) => file.endsWith('.mdx')).map((file) => basename(file)),
    ),
  );
}
