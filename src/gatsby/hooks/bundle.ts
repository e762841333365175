import { existsSync, readFileSync } from 'node:fs';
import type { ParentSpanPluginArgs } from 'gatsby';
import { findUserGatsbyFiles } from '../../config/gatsby-files';
import type { Site } from '../../site/types';
import { createError, formatProblem, summarizeProblems, type Problem } from '../../support/problem';
import { startBundlerProcess } from '../bundler/bundler-client';
import { locateError } from '../bundler/locate-error';
import type { Bundle, BundleInput } from '../bundler/types';
import { getRuntimeConfig, onRenderError, replaceWebpack } from '../patches/bundling';
import { setBundleFiles } from '../workspace/bundle-files';
import { getStagingDirectory } from '../workspace/environment';

let sendInput: (() => Promise<void>) | undefined;

/** A plugin or a hook can configure webpack, so a site that may have one keeps it. */
export const needsWebpack = ({ files }: { files: Pick<Site['files'], 'has'> }): boolean =>
  ['gatsby-config', 'gatsby-node'].some((name) => findUserGatsbyFiles(files).has(name));

/** Gatsby's own way to stop adds a stack trace and an error code. */
function exitWithProblems(problems: Problem[]): never {
  console.log([...problems.map(formatProblem), summarizeProblems(problems)].join('\n'));
  process.exit(1);
}

function reportRenderError(error: Error, pagePath: string | undefined, site: Site, root: string): void {
  const readSourceMap = (script: string): string | undefined =>
    script.startsWith(process.cwd()) && existsSync(`${script}.map`)
      ? readFileSync(`${script}.map`, 'utf8')
      : undefined;
  const file = site.routes.get(pagePath ?? '')?.file;
  const location = locateError(error.stack ?? '', readSourceMap, root) ?? (file && { file, line: 1 });
  if (!location) return;
  const sentence = error.message.replace(/(?<![.!?])$/, '.');
  const fix = /^(window|document|localStorage|sessionStorage|location) is not defined/.test(sentence)
    ? ' A page is first rendered outside a browser, so use it only in an effect or an event handler.'
    : '';
  if (process.env.REFBOOK_VERBOSE) console.log(error.stack);
  exitWithProblems([createError(location, `Rendering ${pagePath ?? 'the pages'} failed: ${sentence}${fix}`)]);
}

/** Has the build of the site at `root` use our bundler in place of webpack. */
export function installBundler({ store, basePath }: ParentSpanPluginArgs, site: Site, root: string): void {
  const bundler = startBundlerProcess(root);
  const { promise: result, resolve } = Promise.withResolvers<Bundle | Error>();
  sendInput = async () => {
    const input: BundleInput = {
      ...(await getRuntimeConfig(store)),
      root,
      projectDirectory: process.cwd(),
      stagingDirectory: getStagingDirectory(root),
      mode: 'production',
      basePath,
    };
    void bundler.bundleSite(input).then(resolve, resolve).finally(bundler.close);
  };
  replaceWebpack(store, async () => {
    const bundle = await result;
    if (bundle instanceof Error) throw bundle;
    if (bundle.problems.length) exitWithProblems(bundle.problems);
    setBundleFiles([...bundle.publicFiles.keys()]);
    return bundle;
  });
  onRenderError((error, pagePath) => reportRenderError(error, pagePath, site, root));
}

/** Once the pages are known, the bundler runs while Gatsby extracts their queries. */
export async function startBundler(): Promise<void> {
  const send = sendInput;
  sendInput = undefined;
  await send?.();
}
