import type { Writable } from 'node:stream';
import { formatCount } from '../../support/text';
import { requireInGatsby } from '../../support/require-package';

interface LogAction {
  type: string;
  payload: { level?: string; text: string; total?: number };
}

/** What to print when each of these activities of Gatsby's starts. `total` is its number of items. */
const PROGRESS_MESSAGES: Record<string, (total: number) => string> = {
  'read guides and specs': () => 'Reading guides and specs',
  'source and transform nodes': () => 'Creating pages',
  'Building production JavaScript and CSS bundles': () => 'Bundling scripts and styles',
  'Building static HTML for pages': (total) => `Rendering ${formatCount(total, 'page')}`,
  onPostBuild: () => 'Writing the search index and other files',
};

// Gatsby redirects `console` to its logger.
const printLine = (text: string, stream: Writable = process.stdout): unknown => stream.write(`${text}\n`);

function printAction({ type, payload }: LogAction): void {
  if (type === 'ACTIVITY_START' && Object.hasOwn(PROGRESS_MESSAGES, payload.text))
    printLine(PROGRESS_MESSAGES[payload.text]!(payload.total ?? 0));
  if (type !== 'LOG') return;
  if (payload.level === 'ERROR') printLine(`error: ${payload.text}`, process.stderr);
  if (payload.level === 'WARNING') printLine(`warning: ${payload.text}`);
  // `console.log`, which prints the site's problems, and the stack trace of an error.
  if (payload.level === 'LOG') printLine(payload.text);
}

/** Replaces Gatsby's logger, which prints each internal step and a tree of templates. Call it before Gatsby loads. */
export function installBuildLogger(): void {
  const { onLogAction } = requireInGatsby('gatsby-cli/lib/reporter/redux') as {
    onLogAction(listener: (action: LogAction) => void): void;
  };
  const loggers = requireInGatsby('gatsby-cli/lib/reporter/start-logger') as { startLogger(): void };
  loggers.startLogger = () => onLogAction(printAction);
}
