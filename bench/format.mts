import os from 'node:os';

export const formatSeconds = (seconds: number): string => `${seconds.toFixed(seconds < 100 ? 1 : 0)} s`;
export const formatMilliseconds = (milliseconds: number): string => `${Math.round(milliseconds)} ms`;
export const formatCount = (count: number): string => Math.round(count).toLocaleString('en');
export const formatKilobytes = (bytes: number): string => `${formatCount(bytes / 1024)} KB`;
export const formatMegabytes = (bytes: number): string => `${formatCount(bytes / 1024 ** 2)} MB`;

export function formatTable(header: string[], rows: (string | number)[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function describeMachine(): string {
  const gigabytes = Math.round(os.totalmem() / 1024 ** 3);
  return `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${gigabytes} GB, ${os.type()}, Node ${process.versions.node}`;
}
