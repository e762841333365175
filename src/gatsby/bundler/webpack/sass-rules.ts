import { join } from 'node:path';
import type { Compiler, RuleSetRule, RuleSetUseItem } from 'webpack';
import { PACKAGE_SOURCE } from '../../../support/package-source';
import { compileSass, SASS } from '../sass';

const matchesFile = ({ test, oneOf = [] }: RuleSetRule, name: string): boolean =>
  (test instanceof RegExp && test.test(name)) || oneOf.some((rule) => rule && matchesFile(rule, name));

/** Copies Gatsby's CSS rules for Sass. As a webpack plugin it runs after every hook, and so sees a site's own Sass rule. */
export const createSassPlugin =
  (root: string) =>
  (compiler: Compiler): void => {
    const rules = compiler.options.module.rules as RuleSetRule[];
    if (rules.some((rule) => matchesFile(rule, 'a.scss'))) return;
    const loader = {
      loader: join(PACKAGE_SOURCE, 'gatsby/bundler/webpack/sass-loader.cjs'),
      options: { compile: (path: string) => compileSass(path, root) },
    };
    const cssRules = rules.find((rule) => rule.oneOf && matchesFile(rule, 'a.css'))?.oneOf as RuleSetRule[];
    rules.push({
      oneOf: cssRules.map((rule) => ({
        ...rule,
        test: matchesFile(rule, 'a.css') ? SASS : /\.module\.s[ac]ss$/,
        use: [...(rule.use as RuleSetUseItem[]), loader],
      })),
    });
  };
