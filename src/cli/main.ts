import { Command, CommanderError } from 'commander';
import { InputError } from '../support/problem';
import { requireFromPackage } from '../support/require-package';
import { escapeTerminalText } from '../support/terminal';
import * as build from './commands/build';
import * as check from './commands/check';
import * as develop from './commands/develop';
import * as diff from './commands/diff';
import * as indexPush from './commands/index-push';
import * as importDocusaurus from './commands/import-docusaurus';
import * as init from './commands/init';
import * as mcp from './commands/mcp';
import * as mock from './commands/mock';
import * as serve from './commands/serve';
import * as verify from './commands/verify';
import * as version from './commands/version';

const COMMANDS = [
  build,
  develop,
  serve,
  check,
  verify,
  mock,
  mcp,
  init,
  importDocusaurus,
  diff,
  version,
  indexPush,
];

const { version: VERSION } = requireFromPackage('../package.json') as { version: string };

/** Exit status: 0 success, 1 problems in the input, 2 wrong usage. */
export async function main(argv: string[]): Promise<void> {
  const program = new Command('refbook')
    .description('Builds a documentation site from MDX guides and an OpenAPI spec.')
    .version(VERSION.replace(/\+.*/, ''))
    .showHelpAfterError('Run "refbook --help" for the commands, or "refbook <command> --help".')
    .exitOverride();
  COMMANDS.forEach(({ registerCommand: register }) => register(program));
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
      return;
    }
    // A system error, such as an unwritable directory, names its file and needs no stack trace.
    if (!(error instanceof InputError) && !(error instanceof Error && 'syscall' in error)) throw error;
    console.error(escapeTerminalText(error.message));
    process.exitCode = 1;
  }
}
