import { join } from 'node:path';
import { watch } from 'chokidar';
import type { Reporter } from 'gatsby';
import get from 'lodash/get.js';
import uniqBy from 'lodash/uniqBy.js';
import { loadApis, type LoadContext, type LoadedApis } from '../../src/openapi/load-apis';
import type { Api } from '../../src/openapi/model/types';
import { describeIssue, describeExpectedValue, flattenIssues } from '../../src/config/issues';
import { settingsSchema } from '../../src/config/settings';
import { NO_CACHE, type Cache } from '../../src/support/cache';
import { computeDigest } from '../../src/support/digest';
import { formatProblem } from '../../src/support/problem';
import { createDiskFiles } from '../../src/support/site-files';

type Listener = (apis: Api[], cache: Cache) => Promise<void>;

/**
 * The specs of one directory. A theme that needs their models before there are nodes calls `read` itself, and the plugin
 * then finds them read. Whoever causes a reading reports its problems and watches its files.
 */
class SpecSource {
  private last?: { key: string; cache: Cache; result: Promise<LoadedApis> };
  private listener?: Listener;
  private sourced?: LoadedApis;
  private lastValidApis: Api[] = [];
  /** Only a theme gives these, so the plugin's own reads reuse the last ones. */
  private operationPages: LoadContext['operationPages'];

  constructor(private readonly root: string) {}

  read(context: LoadContext): Promise<LoadedApis> {
    const { openapi, product, docs } = context.settings;
    const operationPages = context.operationPages ?? this.operationPages;
    this.operationPages = operationPages;
    const key = computeDigest([openapi, product, docs.path, operationPages?.digest]);
    if (this.last?.key !== key)
      this.last = { key, cache: context.cache, result: this.load({ ...context, operationPages }) };
    return this.last.result;
  }

  /** An API whose spec has become invalid keeps its last valid model, so that `develop` shows the error over its pages. */
  private async load(context: LoadContext): Promise<LoadedApis> {
    const loaded = await loadApis(context);
    const isInvalid = ({ basePath }: Api): boolean => loaded.unread.includes(basePath);
    const previous = this.lastValidApis;
    const retained = previous.filter(isInvalid);
    let { apis } = loaded;
    if (retained.length > 0) {
      const getIndex = ({ key }: Api): number => previous.findIndex((api) => api.key === key);
      apis = uniqBy([...retained, ...apis], 'key').sort((a, b) => getIndex(a) - getIndex(b));
    }
    this.lastValidApis = apis.filter((api) => retained.includes(api) || !isInvalid(api));
    return { ...loaded, apis };
  }

  /** After a change to a file, makes the next `read` start afresh. */
  forget(): void {
    this.last = undefined;
  }

  /** Brings the nodes up to the last reading. */
  async publish(): Promise<void> {
    const { last } = this;
    const loaded = await last?.result;
    if (!last || !loaded || last !== this.last || loaded === this.sourced) return;
    this.sourced = loaded;
    await this.listener?.(loaded.apis, last.cache);
  }

  async follow(options: Record<string, unknown>, reporter: Reporter, listener: Listener): Promise<void> {
    const { specs, path, product } = options;
    const given = { openapi: typeof specs === 'function' ? specs() : specs, docs: { path }, product };
    const { data: settings, error } = settingsSchema.safeParse(given, { error: describeExpectedValue });
    if (!settings) {
      const causes = flattenIssues(error.issues).map((issue) => describeIssue(issue, get(given, issue.path)));
      return reporter.panic(
        causes
          .join('\n')
          .replace(/^"openapi/gm, '"specs')
          .replace(/^"docs\./gm, '"'),
      );
    }
    const cacheDirectory = join(this.root, '.refbook', 'specs');
    const refresh = async (): Promise<string[]> => {
      const before = this.last;
      const loaded = await this.read({
        files: createDiskFiles(this.root),
        cache: NO_CACHE,
        cacheDirectory,
        settings,
      });
      const isNewRead = this.last !== before;
      for (const problem of isNewRead ? loaded.problems : [])
        reporter[problem.severity === 'error' ? 'panicOnBuild' : 'warn'](formatProblem(problem));
      await this.publish();
      return isNewRead ? [join(this.root, 'openapi'), ...loaded.sources] : [];
    };
    [this.listener, this.sourced] = [listener, undefined];
    const paths = await refresh();
    if (paths.length === 0 || process.env.gatsby_executing_command !== 'develop') return;
    const watcher = watch(paths, { ignoreInitial: true }).on('all', () => {
      this.forget();
      refresh().then((now) => watcher.add(now), reporter.error);
    });
  }
}

const sources = new Map<string, SpecSource>();

export const getSpecSource = (root: string): SpecSource =>
  sources.get(root) ?? (sources.set(root, new SpecSource(root)).get(root) as SpecSource);
