import { realpathSync, statSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';
import { InputError } from '../support/problem';

export const DIRECTORY_HELP = "the site's directory";

export function resolveSiteDirectory(dir: string): string {
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${dir} is not a directory. Pass the directory that contains content/ or openapi/.`);
  }
  return realpathSync(dir);
}

export const createPortError = (port: number, { code }: NodeJS.ErrnoException): InputError =>
  new InputError(
    `Port ${port} ${code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`}. Choose another with --port.`,
  );

export function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('The port must be an integer from 0 to 65535.');
  return Number(value);
}
