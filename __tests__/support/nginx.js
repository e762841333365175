import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findFreePort } from '../../scripts/free-port';
import { createTempDirectory } from './directories';
import { describeWith } from './programs';

// Debian installs it in a directory that is not on an ordinary user's PATH.
const NGINX = ['nginx', '/usr/sbin/nginx'].find((command) => spawnSync(command, ['-v']).status === 0);

export const describeWithNginx = describeWith(NGINX ? [] : ['nginx']);

const createConfig = (port, root, include) => `
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  types { text/html html; text/css css; application/javascript js; application/json json; text/plain txt; }
  default_type application/octet-stream;
  server {
    listen 127.0.0.1:${port};
    root ${JSON.stringify(root)};
    add_header X-Frame-Options DENY;
    include ${JSON.stringify(include)};
  }
}`;

/** Runs nginx on loopback, as the current user. `get` sends a path exactly as given, and follows no redirect. */
export async function startNginx(root, include) {
  const port = await findFreePort();
  const prefix = createTempDirectory({ 'nginx.conf': createConfig(port, root, include) });
  const child = spawn(NGINX, ['-p', prefix, '-e', 'stderr', '-c', join(prefix, 'nginx.conf')]);
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));

  async function get(path) {
    const [response] = await once(request({ host: '127.0.0.1', port, path, agent: false }).end(), 'response');
    const body = Buffer.concat(await response.toArray()).toString();
    return { status: response.statusCode, body, ...response.headers };
  }

  while (!(await get('/').catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`nginx did not start:\n${await closed.then(() => log)}`);
    await pause(20);
  }
  return { get, log: () => log, stop: () => (child.kill(), closed) };
}
