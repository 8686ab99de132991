import { interrupted } from '../interrupt.ts';
import { percentile, timed } from '../measure.ts';
import { causeOf } from '../report.ts';
import type { Call } from './list-calls.ts';

const mostSamples = 20;
/** However slow a call is, so that its p95 is never one chance sample. */
const leastSamples = { full: 5, quick: 3 };

export interface Timing {
  /** Before anything could remember its answer. */
  first: number;
  p50: number;
  p95: number;
  samples: number;
  /** Why it got no answer. Its times are then infinite. */
  failure?: string;
}

/**
 * Gives a function that times `count` calls within about `totalMs`, each for its share of what is left.
 * It answers undefined for a call that its account may not make.
 */
export function callTimer(totalMs: number, count: number, isQuick: boolean) {
  const least = leastSamples[isQuick ? 'quick' : 'full'];
  const deadline = performance.now() + totalMs;
  let left = count;
  return async (call: Call | undefined): Promise<Timing | undefined> => {
    const now = performance.now();
    const until = now + (deadline - now) / left--;
    if (!call?.send) return undefined;
    try {
      return await sample(call.send, least, until);
    } catch (error) {
      interrupted.throwIfAborted();
      return { first: Infinity, p50: Infinity, p95: Infinity, samples: 0, failure: causeOf(error) };
    }
  };
}

/** One request after another, each read to its end. */
async function sample(send: () => Promise<Response>, least: number, until: number) {
  let status = 0;
  const once = async () => {
    const response = await send();
    const body = await response.bytes();
    status = response.status;
    if (!response.ok && status !== 403) throw new Error(Buffer.from(body).toString());
  };
  const first = await timed(once);
  if (status === 403) return undefined;

  const times: number[] = [];
  const hasTime = () =>
    times.length < mostSamples && performance.now() + Math.min(...times) < until;
  while (times.length < least || hasTime()) times.push(await timed(once));
  return {
    first,
    p50: percentile(times, 0.5),
    p95: percentile(times, 0.95),
    samples: times.length,
  };
}
