import { expect, test } from 'vitest';
import { batched, batchLimits } from './batcher.ts';

function doubler(limits = {}) {
  const batches: number[][] = [];
  const write = batched(
    async (_, items: number[]) => {
      if (items.includes(13)) throw new Error('unlucky');
      batches.push(items);
      return items.map((item) => item * 2);
    },
    { ...batchLimits, ...limits },
  );
  return { batches, write };
}

test("messages that come together are written together, in order, apart from another operator's", async () => {
  const { batches, write } = doubler({ written: 3 });
  const answers = [write('A', [1, 2]), write('B', [9]), write('A', [3]), write('A', [4, 5, 6, 7])];
  expect(await Promise.all(answers)).toEqual([[2, 4], [18], [6], [8, 10, 12, 14]]);
  expect(batches).toEqual([[1, 2, 3], [9], [4, 5, 6, 7]]);
});

test('one bad message fails alone', async () => {
  const { batches, write } = doubler();
  const answers = [11, 12, 13, 14, 15].map((item) => write('A', [item]).catch(String));
  expect(await Promise.all(answers)).toEqual([[22], [24], 'Error: unlucky', [28], [30]]);
  expect(batches.flat()).toEqual([11, 12, 14, 15]);
});

test('a full queue, or too long a wait, answers busy and writes nothing', async () => {
  const { batches, write } = doubler({ waiting: 2 });
  const first = write('A', [1, 2]);
  await expect(write('A', [3])).rejects.toMatchObject({ ret: -1 });
  await Promise.all([first, write('B', [4])]);
  await write('A', [5]);
  expect(batches).toEqual([[1, 2], [4], [5]]);

  const late = doubler({ waitMs: -1 });
  await expect(late.write('A', [1])).rejects.toMatchObject({ ret: -1 });
  expect(late.batches).toEqual([]);
});
