import { percentile, timed } from '../measure.ts';
import { type Call, nameOf } from './list-calls.ts';

const mostSamples = 20;
const fewestSamples = 3;
/** A slow call is repeated less, so that the run stays short. */
const budgetMs = 600;

export interface Timing {
  /** Before anything could remember its answer. */
  first: number;
  p50: number;
  p95: number;
}

/** One request after another, each read to its end. Undefined for a call that its account may not make. */
export async function timeCall(call: Call): Promise<Timing | undefined> {
  const { send } = call;
  if (!send) return undefined;
  let status = 0;
  const once = async () => {
    const response = await send();
    const body = await response.bytes();
    status = response.status;
    if (!response.ok && status !== 403) {
      throw new Error(`${nameOf(call)} was refused: ${Buffer.from(body).toString()}`);
    }
  };
  const first = await timed(once);
  if (status === 403) return undefined;

  const samples: number[] = [];
  const until = performance.now() + budgetMs;
  while (samples.length < (performance.now() < until ? mostSamples : fewestSamples)) {
    samples.push(await timed(once));
  }
  return { first, p50: percentile(samples, 0.5), p95: percentile(samples, 0.95) };
}
