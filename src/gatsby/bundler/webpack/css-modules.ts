import type { Configuration, RuleSetRule } from 'webpack';
import { PACKAGE_SOURCE } from '../../../support/package-source';
import { getScopedClassName } from '../css-scope';

type Use = { options?: { modules?: { namedExport?: boolean; localIdentName?: string } } };

const listLoaders = ({ use }: RuleSetRule): Use[] => (Array.isArray(use) ? (use as Use[]) : []);

/**
 * Gatsby gives each class a named export, which keeps the theme's scripts small. Code that was written for Docusaurus,
 * and many packages, expect a default export with the names as written. A CommonJS module can be imported both ways.
 */
function toCommonJsRule(rule: RuleSetRule): RuleSetRule {
  const use = listLoaders(rule).map((loader) => {
    const { options } = loader;
    if (!options?.modules) return loader;
    const modules = {
      ...options.modules,
      namedExport: false,
      ...(options.modules.localIdentName && { exportLocalsConvention: 'dashes' }),
    };
    return { ...loader, options: { ...options, modules, esModule: false } };
  });
  return { ...rule, exclude: PACKAGE_SOURCE, use };
}

export function configureCssModules(config: Configuration, root: string): void {
  const getLocalIdent = (
    { resourcePath }: { resourcePath: string },
    _pattern: string,
    local: string,
  ): string => getScopedClassName(local, resourcePath, root);
  for (const { oneOf = [] } of config.module?.rules as RuleSetRule[]) {
    for (const rule of [...oneOf] as RuleSetRule[]) {
      const modules = listLoaders(rule).find(({ options }) => options?.modules?.localIdentName)?.options
        ?.modules;
      if (!modules) continue;
      Object.assign(modules, { getLocalIdent });
      oneOf.splice(oneOf.indexOf(rule), 0, toCommonJsRule(rule));
    }
  }
}
