import { expect, test } from 'vitest';
import { callLimits, placesFor } from '../transports/http/register-route.ts';
import { boundedQueue } from './bounded-queue.ts';
import type { Refusal } from './refusal.ts';

const done = async () => 200;
const codesOf = (calls: Promise<number>[]) =>
  Promise.all(calls.map((call) => call.catch(({ code }: Refusal) => code)));

test('large bodies fill a lane and then the port, until their calls end', async () => {
  const enqueue = boundedQueue(callLimits);
  const send = (caller: string, megabytes: number) =>
    enqueue(done, { caller, places: placesFor(megabytes * 2 ** 20) });
  const calls = [send('A', 15), send('A', 1), send('B', 15), send('C', 2), send('C', 0)];
  expect(await codesOf(calls)).toEqual([200, 429, 200, 503, 200]);
  expect(await send('A', 15)).toBe(200);
});

test('a call that has waited too long, or finds a queue full, is refused', async () => {
  const late = boundedQueue({ ...callLimits, waitMs: -1 });
  const queue = boundedQueue({ running: 1, places: 2 });
  const calls = [late(done), queue(done), queue(done), queue(done)];
  expect(await codesOf(calls)).toEqual([503, 200, 200, 503]);
});
