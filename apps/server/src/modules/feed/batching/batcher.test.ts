import { describe, expect, test } from 'vitest';
import { OperatorsBusy } from '../../operators/lock-operator.ts';
import { batched } from './batcher.ts';
import { batchLimits } from './message-queue.ts';
import { createScheduler } from './scheduler.ts';

/** The operator `slow` is locked by other work until `release`. */
function doubler(isShared: boolean, limits = {}, halvedFrom?: number) {
  const batches: number[][] = [];
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  async function double(items: { n: number }[]) {
    if (items.some(({ n }) => n === 13)) throw new Error('unlucky');
    batches.push(items.map(({ n }) => n));
    return items.map(({ n }) => n * 2);
  }
  const shared = {
    schedule: createScheduler(),
    onFailure: () => {},
    halvedFrom,
    async write(items: { operatorId: string; n: number }[]) {
      if (items.some(({ operatorId }) => operatorId === 'slow')) throw new OperatorsBusy(['slow']);
      return double(items);
    },
  };
  const write = batched(
    async (operatorId, items: { n: number }[]) => {
      if (operatorId === 'slow') await released;
      return double(items);
    },
    { limits: { ...batchLimits, ...limits }, shared: isShared ? shared : undefined },
  );
  const send = (operatorId: string, numbers: number[]) =>
    write(
      operatorId,
      numbers.map((n) => ({ n })),
    );
  return { batches, send, release };
}

test("messages that come together are written together, in order, apart from another operator's", async () => {
  const { batches, send } = doubler(false, { written: 3 });
  const answers = [send('A', [1, 2]), send('B', [9]), send('A', [3]), send('A', [4, 5, 6, 7])];
  expect(await Promise.all(answers)).toEqual([[2, 4], [18], [6], [8, 10, 12, 14]]);
  expect(batches).toEqual([[1, 2, 3], [9], [4, 5, 6, 7]]);
});

test('a shared batch has room for each operator, however much another has sent', async () => {
  const { batches, send } = doubler(true, { written: 4 });
  const answers = [...[1, 2, 3, 4, 5, 6].map((n) => send('A', [n])), send('B', [9])];
  expect((await Promise.all(answers)).flat()).toEqual([2, 4, 6, 8, 10, 12, 18]);
  expect(batches).toEqual([
    [1, 2, 9],
    [3, 4, 5, 6],
  ]);
});

test('a large batch goes as two, which never divide an operator', async () => {
  const { batches, send } = doubler(true, {}, 4);
  const answers = [send('A', [1]), send('B', [2]), send('A', [3]), send('C', [4])];
  expect((await Promise.all(answers)).flat()).toEqual([2, 4, 6, 8]);
  await Promise.all([send('A', [5]), send('B', [6])]);
  expect(batches).toEqual([
    [1, 3],
    [2, 4],
    [5, 6],
  ]);
});

describe.each([false, true])('shared: %s', (isShared) => {
  test('an operator that is locked delays only itself, and keeps its order', async () => {
    const { batches, send, release } = doubler(isShared);
    const first = send('slow', [1]);
    expect(await send('A', [2])).toEqual([4]);
    const second = send('slow', [3]);
    expect(await send('A', [4])).toEqual([8]);
    release();
    expect(await Promise.all([first, second])).toEqual([[2], [6]]);
    expect(batches.flat()).toEqual([2, 4, 1, 3]);
  });

  test('one bad message fails alone', async () => {
    const { batches, send } = doubler(isShared);
    const answers = [11, 12, 13, 14].map((n) => send('A', [n]).catch(String));
    expect(await Promise.all([...answers, send('B', [15])])).toEqual([
      [22],
      [24],
      'Error: unlucky',
      [28],
      [30],
    ]);
    expect(batches.flat().toSorted((a, b) => a - b)).toEqual([11, 12, 14, 15]);
  });

  test('a full queue, or too long a wait, answers busy and writes nothing', async () => {
    const { batches, send } = doubler(isShared, { waiting: 2 });
    const first = send('A', [1, 2]);
    await expect(send('A', [3])).rejects.toMatchObject({ ret: -1 });
    await Promise.all([first, send('B', [4])]);
    await send('A', [5]);
    expect(batches.flat()).toEqual([1, 2, 4, 5]);

    const late = doubler(isShared, { waitMs: -1 });
    await expect(late.send('A', [1])).rejects.toMatchObject({ ret: -1 });
    expect(late.batches).toEqual([]);
  });
});
