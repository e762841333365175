import { spawn } from 'node:child_process';
import fs from 'node:fs';

const ENVIRONMENT = {
  CI: '1',
  NO_COLOR: '1',
  DO_NOT_TRACK: '1',
  NO_UPDATE_NOTIFIER: '1',
  ASTRO_DISABLE_UPDATE_CHECK: 'true',
  ASTRO_TELEMETRY_DISABLED: '1',
  GATSBY_TELEMETRY_DISABLED: '1',
  NEXT_TELEMETRY_DISABLED: '1',
};
const POLL_INTERVAL_MS = 250;

/** A tool failed or timed out. The report prints the message instead of a value. */
export class MeasurementError extends Error {}

export interface ProcessGroup {
  id: number | undefined;
  /** The exit status of the group's leader, or null if a signal ended it. */
  exited: Promise<number | null>;
  kill(signal?: NodeJS.Signals): void;
}

interface ProcessOptions {
  directory: string;
  logFile: string;
}

const activeGroups = new Set<ProcessGroup>();
process.on('exit', () => activeGroups.forEach((group) => group.kill()));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

/** Spawns a command in a new process group, so that `kill` also signals its workers. */
export function startProcess(
  [program = '', ...args]: string[],
  { directory, logFile }: ProcessOptions,
): ProcessGroup {
  const output = fs.openSync(logFile, 'a');
  const child = spawn(program, args, {
    cwd: directory,
    detached: true,
    stdio: ['ignore', output, output],
    env: { ...process.env, ...ENVIRONMENT },
  });
  fs.closeSync(output);
  const group: ProcessGroup = {
    id: child.pid,
    exited: new Promise((resolve, reject) => child.once('exit', resolve).once('error', reject)),
    kill(signal = 'SIGKILL') {
      if (signal === 'SIGKILL') activeGroups.delete(group);
      try {
        if (child.pid) process.kill(-child.pid, signal);
      } catch {
        child.kill(signal); // The group has exited, or the platform has no process groups.
      }
    },
  };
  activeGroups.add(group);
  return group;
}

function readProcessStatus(pid: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  } catch {
    return ''; // The process has exited.
  }
}

/** The largest peak resident set size in `group`, in bytes. It is 0 except on Linux. */
function getPeakMemory(group: ProcessGroup): number {
  const pids =
    process.platform === 'linux' ? fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  const peaks = pids
    .map(readProcessStatus)
    .filter((status) => Number(/^NSpgid:\s*(\d+)/m.exec(status)?.[1]) === group.id)
    .map((status) => Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024);
  return Math.max(0, ...peaks);
}

/** Runs `commands` in sequence. Returns their total time, and the peak memory of the largest process. */
export async function measureCommands(
  commands: string[][],
  options: ProcessOptions & { timeoutSeconds: number },
): Promise<{ seconds: number; memory?: number }> {
  const { logFile, timeoutSeconds } = options;
  const startTime = performance.now();
  const getElapsedSeconds = () => (performance.now() - startTime) / 1000;
  let memory = 0;
  fs.writeFileSync(logFile, '');
  for (const command of commands) {
    const group = startProcess(command, options);
    const timer = setInterval(() => {
      memory = Math.max(memory, getPeakMemory(group));
      if (getElapsedSeconds() > timeoutSeconds) group.kill();
    }, POLL_INTERVAL_MS);
    const status = await group.exited.finally(() => clearInterval(timer));
    group.kill();
    if (status === 0) continue;
    if (getElapsedSeconds() > timeoutSeconds) throw new MeasurementError(`timeout after ${timeoutSeconds} s`);
    const isOutOfMemory = fs.readFileSync(logFile, 'utf8').includes('heap out of memory');
    throw new MeasurementError(isOutOfMemory ? 'out of memory' : `exit status ${status}`);
  }
  return { seconds: getElapsedSeconds(), memory: memory || undefined };
}

/** Calls `main` with the script's arguments. An error is printed without a stack trace. */
export function runMain(main: (...args: string[]) => Promise<void>): void {
  main(...process.argv.slice(2)).catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
