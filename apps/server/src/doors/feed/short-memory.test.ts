import { expect, test } from 'vitest';
import { cachedForASecond } from './short-memory.ts';

test('made-up keys cannot crowd out the reads of a known one', async () => {
  let time = 0;
  const asked: string[] = [];
  const { promise: slow, resolve: finish } = Promise.withResolvers<boolean>();
  const read = cachedForASecond(
    async (key) => {
      asked.push(key);
      return key === 'real' || slow;
    },
    Boolean,
    () => new Date(time),
  );
  await read('real');
  const flood = Array.from({ length: 100 }, (_, index) => read(`made up ${index}`));
  expect(() => read('one more')).toThrow('The platform is busy');

  time += 1000;
  expect([await read('real'), await read('real')]).toEqual([true, true]);
  expect(asked.filter((key) => key === 'real')).toHaveLength(2);

  finish(false);
  await Promise.all(flood);
  expect(await read('one more')).toBe(false);
});
