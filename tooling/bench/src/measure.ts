import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** By nearest rank. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export const round = (value: number): number => Math.round(value * 10) / 10;

export const seconds = (ms: number): string => `${round(ms / 1000)} s`;

export const counted = (count: number): string => count.toLocaleString('en');

/** The time of some work, and the most that a process had resident meanwhile, looked at five times a second. */
export async function timedWithMemory(pid: number | undefined, work: () => Promise<unknown>) {
  let megabytes = 0;
  const look = () =>
    promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]).then(
      ({ stdout }) => (megabytes = Math.max(megabytes, Math.round(Number(stdout) / 1024))),
      // It has just ended.
      () => undefined,
    );
  await look();
  if (megabytes === 0) throw new Error('Memory is measured with ps, which gave no answer.');
  using _looking = setInterval(() => void look(), 200);
  const ms = await timed(work);
  return { ms, megabytes };
}

/** The middle of nine times, after one that warms up. */
export async function medianTime(work: () => Promise<unknown>): Promise<number> {
  await work();
  const times = [];
  while (times.length < 9) times.push(await timed(work));
  return percentile(times, 0.5);
}
