import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findFreePort } from '../../scripts/free-port';
import { createTempDirectory } from './directories';

const createSettings = (port) => `I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
`;

/** Starts the `gitea` on PATH on loopback, with an empty database and one administrator, and returns that user's token. */
export async function startGitea() {
  const port = await findFreePort();
  const directory = createTempDirectory({ 'app.ini': createSettings(port) });
  const options = { env: { ...process.env, HOME: directory }, encoding: 'utf8' };
  const pathArguments = ['--work-path', directory, '--config', join(directory, 'app.ini')];
  execFileSync('gitea', [...pathArguments, 'migrate'], options);
  const user =
    '--username writer --email writer@example.com --random-password --must-change-password=false --admin';
  const created = execFileSync(
    'gitea',
    [...pathArguments, ...`admin user create ${user} --access-token`.split(' ')],
    options,
  );
  const child = spawn('gitea', [...pathArguments, 'web'], { ...options, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  const stop = () => (child.kill('SIGKILL'), exited);
  for (let tries = 0; tries < 200 && child.exitCode === null; tries++) {
    const response = await fetch(`${url}/api/healthz`).catch(() => undefined);
    if (response?.ok) return { url, token: /\b[\da-f]{40}\b/.exec(created)[0], stop };
    await delay(250);
  }
  await stop();
  throw new Error('Gitea did not start.');
}
