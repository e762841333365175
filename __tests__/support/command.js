import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './sites';

/** The environment as a user's shell has it, without what Jest and GitHub Actions add. */
export function createUserEnv(more = {}) {
  const { NODE_ENV: _test, JEST_WORKER_ID: _worker, GITHUB_ACTIONS: _actions, ...inherited } = process.env;
  return { ...inherited, ...more };
}

export const startRefbook = (args, env = {}, node = process.execPath) =>
  startProcess(node, [join(ROOT, 'bin/refbook.js'), ...args], { env });

/** Starts `command` in a new process group. `done` resolves to its status and output. */
export function startProcess(command, args, { env, cwd }) {
  const child = spawn(command, args, { env: createUserEnv(env), cwd, detached: true });
  const result = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (result[name] += text));
  const done = new Promise((resolve) => child.on('close', (status) => resolve({ ...result, status })));
  return {
    done,
    output: () => result.stdout + result.stderr,
    /** Resolves once the output matches, and rejects if the command ends first. */
    printed(pattern) {
      return new Promise((resolve, reject) => {
        const checkOutput = () => pattern.test(result.stdout) && resolve(pattern.exec(result.stdout));
        child.stdout.on('data', checkOutput);
        checkOutput();
        done.then(() => reject(new Error(`refbook ended without printing ${pattern}:\n${this.output()}`)));
      });
    },
    kill() {
      if (child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
      return done;
    },
  };
}

export const runRefbook = (args, env) => startRefbook(args, env).done;
