import { spawn } from 'node:child_process';
import { once } from 'node:events';

const MAX_OUTPUT_LENGTH = 2 ** 20;

export interface ProcessResult {
  /** `null` if a signal ended it. */
  exitCode: number | null;
  isTimedOut: boolean;
  /** Standard output and standard error, as they arrived. */
  output: string;
}

/** Runs `command` with the system's shell. When it exits, times out or is aborted, its process group is killed. */
export async function runCommand(
  command: string,
  env: NodeJS.ProcessEnv,
  timeoutSeconds: number,
  signal?: AbortSignal,
): Promise<ProcessResult> {
  const child = spawn(command, { shell: true, detached: true, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => {
      if (output.length < MAX_OUTPUT_LENGTH) output += text;
    });
  function killGroup(): void {
    try {
      process.kill(-child.pid!, 'SIGKILL');
    } catch {
      child.kill('SIGKILL'); // The group has exited, or the platform has no process groups.
    }
  }
  child.on('exit', killGroup);
  const timeout = AbortSignal.timeout(timeoutSeconds * 1000);
  const stop = AbortSignal.any(signal ? [timeout, signal] : [timeout]);
  try {
    const [exitCode] = (await once(child, 'close', { signal: stop })) as [number | null];
    return { exitCode, isTimedOut: false, output };
  } catch (error) {
    if (!stop.aborted) throw error;
    killGroup();
    child.stdout.destroy();
    child.stderr.destroy();
    return { exitCode: null, isTimedOut: timeout.aborted, output };
  }
}
