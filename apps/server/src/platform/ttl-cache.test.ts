import { expect, test } from 'vitest';
import { refusals } from '../modules/feed/refusals.ts';
import { TtlCache } from './ttl-cache.ts';

function remembering(good: string[], slow?: Promise<void>) {
  const clock = { time: 0 };
  const asked: string[][] = [];
  const cache = new TtlCache({
    async load(keys) {
      asked.push(keys);
      if (!keys.some((key) => good.includes(key))) await slow;
      return new Map(
        keys.filter((key) => good.includes(key)).map((key) => [key, key.toUpperCase()]),
      );
    },
    ttlMs: 1000,
    now: () => new Date(clock.time),
    isCacheable: () => true,
    busyError: refusals.busy,
  });
  return { clock, asked, read: (key: string) => cache.get(key) };
}

test('good keys are read together once a second, and one that has gone bad is not kept', async () => {
  const good = ['a', 'b'];
  const { clock, asked, read } = remembering(good);
  expect([await read('a'), await read('b'), await read('a')]).toEqual(['A', 'B', 'A']);
  good.pop();
  clock.time += 1000;
  expect([await read('a'), await read('b'), await read('a')]).toEqual(['A', undefined, 'A']);
  expect(asked).toEqual([['a'], ['b'], ['a', 'b'], ['b']]);
});

test('made-up keys cannot crowd out the reads of a known one', async () => {
  const { promise: slow, resolve: finish } = Promise.withResolvers<void>();
  const { clock, read } = remembering(['real'], slow);
  await read('real');
  const flood = Array.from({ length: 100 }, (_, index) => read(`made up ${index}`));
  await expect(read('one more')).rejects.toMatchObject({ ret: -1 });
  clock.time += 1000;
  expect(await read('real')).toBe('REAL');

  finish();
  await Promise.all(flood);
  expect(await read('one more')).toBeUndefined();
});
