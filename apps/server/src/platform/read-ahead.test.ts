import { expect, test } from 'vitest';
import { readAhead } from './read-ahead.ts';

function counter(failsAt?: number) {
  const state = { made: 0, isClosed: false };
  async function* count() {
    try {
      while (++state.made <= 4) {
        if (state.made === failsAt) throw new Error('broken');
        yield state.made;
      }
    } finally {
      state.isClosed = true;
    }
  }
  return { state, items: readAhead(count()) };
}

test('it stays one item ahead, and closes its source when the reader leaves', async () => {
  const { state, items } = counter();
  for await (const item of items) {
    expect(state.made).toBe(item + 1);
    if (item === 2) break;
  }
  expect(state).toEqual({ made: 3, isClosed: true });
});

test('a failure comes after the items before it', async () => {
  const { items } = counter(3);
  expect([(await items.next()).value, (await items.next()).value]).toEqual([1, 2]);
  await expect(items.next()).rejects.toThrow('broken');
});
