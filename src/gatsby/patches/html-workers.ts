import { availableParallelism } from 'node:os';
import { requireInGatsby, resolveInGatsby } from '../../support/require-package';

/** About where a further worker earns back its start-up. */
const PAGES_PER_WORKER = 1200;

type Task = (...args: unknown[]) => unknown;

interface Pool {
  all: Record<'loadConfigAndPlugins' | 'buildSchema', Task>;
  single: Record<'renderHTMLProd', Task>;
}

/**
 * Gatsby has each worker load every plugin and build the schema, run queries, and then start again to render HTML.
 * That takes longer than our queries do. So the main process runs them, which it does when `GATSBY_CPU_COUNT` is 1,
 * and the workers only render. `onRendering` is called when the main process has nothing to do but wait for them.
 */
export function restrictWorkersToHtml(pageCount: number, onRendering: () => void): void {
  if (process.env.GATSBY_CPU_COUNT) return;
  process.env.GATSBY_CPU_COUNT = '1';
  (requireInGatsby('./dist/utils/worker/pool') as { create(): Pool }).create = () => {
    const { WorkerPool } = requireInGatsby('gatsby-worker') as {
      WorkerPool: new (module: string, options: object) => Pool;
    };
    const pool = new WorkerPool(resolveInGatsby('./dist/utils/worker/child/render-html'), {
      numWorkers: Math.min(availableParallelism(), Math.ceil(pageCount / PAGES_PER_WORKER)),
      env: { GATSBY_WORKER_POOL_WORKER: 'true' },
    });
    pool.all.loadConfigAndPlugins = pool.all.buildSchema = () => [];
    const render = pool.single.renderHTMLProd;
    pool.single.renderHTMLProd = (...args) => {
      onRendering();
      return render(...args);
    };
    return pool;
  };
}
