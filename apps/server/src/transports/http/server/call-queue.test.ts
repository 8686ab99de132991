import { expect, test } from 'vitest';
import { boundedQueue } from '../../../platform/bounded-queue.ts';
import type { Refusal } from '../../../platform/refusal.ts';
import { callQueue, queueLimits } from './call-queue.ts';

const done = async () => 200;
const codesOf = (calls: Promise<number>[]) =>
  Promise.all(calls.map((call) => call.catch(({ code }: Refusal) => code)));

test('large bodies fill a lane and then the port, until their calls end', async () => {
  const inTurn = callQueue();
  const send = (caller: string, megabytes: number) => inTurn(caller, megabytes * 2 ** 20, done);
  const calls = [send('A', 15), send('A', 1), send('B', 15), send('C', 2), send('C', 0)];
  expect(await codesOf(calls)).toEqual([200, 429, 200, 503, 200]);
  expect(await send('A', 15)).toBe(200);
});

test('a call that has waited too long, or finds a queue full, is refused', async () => {
  const late = callQueue({ ...queueLimits, waitMs: -1 });
  const queue = boundedQueue({ running: 1, waiting: 1 });
  const calls = [late('A', 0, done), queue(done), queue(done), queue(done)];
  expect(await codesOf(calls)).toEqual([503, 200, 200, 503]);
});
