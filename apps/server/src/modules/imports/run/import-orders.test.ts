import { listOrders } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { hangzhou, operatorId, otherOperatorId } from '../../../testing/examples.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import type { ImportRequest } from '../check-file.ts';
import { describeProblem } from '../problem.ts';
import { importOrders } from './import-orders.ts';

const header = '订单号,充电枪编号,开始时间,结束时间,充电量,总金额,订单状态,运营商';
const row = (orderNo: string, energy = '10', rest = '12.00,,') =>
  `${orderNo},C1,2026-06-01 09:00,2026-06-01 10:00,${energy},${rest}`;

async function start() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  return {
    ...platform,
    list: () => admin.call(listOrders, {}),
    send: (rows: string[], options: Partial<ImportRequest> = {}) =>
      importOrders(platform, {
        path: sampleFile([header, ...rows].join('\n')),
        operatorId,
        ...options,
      }),
  };
}

test('a bad row stores nothing, unless bad rows are to be skipped', async () => {
  await using platform = await start();
  await platform.addOperator(otherOperatorId, '另一家示例运营商');
  const rows = [row('A1'), row('A2', 'ten'), row('A3', '10', '12.00,,另一家示例运营商')];

  const refused = await platform.send(rows);
  expect(refused).toMatchObject({ refused: true, read: 3, created: 0, rejected: 2 });
  expect(refused.rejectedRows).toMatchObject([
    { line: 3, column: '充电量' },
    { line: 4, column: '运营商' },
  ]);
  expect((await platform.list()).total).toBe(0);

  const skipping = await platform.send(rows, { skipInvalid: true, set: { city: '杭州' } });
  expect(skipping).toMatchObject({ refused: false, created: 1, rejected: 2 });
  expect((await platform.list()).items).toMatchObject([{ orderNo: 'A1', cityCode: hangzhou }]);
});

test('what is held, in conflict or skipped is a warning with its reason', async () => {
  await using platform = await start();
  await platform.send([row('A1')]);
  const report = await platform.send([
    row('A1'),
    row('A1', '11'),
    row('A2', '-1'),
    row('', '12'),
    row('A3', '', ',已取消,'),
  ]);

  expect(report).toMatchObject({ read: 5, created: 1, unchanged: 4, rejected: 0, warnings: 4 });
  expect(report.warningRows.map((problem) => describeProblem(problem).en).toSorted()).toEqual([
    expect.stringMatching(/^line 3: .*conflict/),
    expect.stringMatching(/^line 4: held.*negative/),
    expect.stringMatching(/^line 5: skipped.*another number/),
    expect.stringMatching(/^line 6: skipped.*已取消/),
  ]);
  const { items, totals } = await platform.list();
  expect(items.find(({ orderNo }) => orderNo === 'A2')?.status).toBe(orderStatus.code.inError);
  expect(totals).toMatchObject({ orders: 1, energyKwh: '10.000' });
  expect(await platform.send([row('A2')])).toMatchObject({ created: 0, updated: 1, warnings: 0 });
});

test('a dry run foretells an import of several batches, and a second run completes a cancelled one', async () => {
  await using platform = await start();
  const rows = [
    ...Array.from({ length: 2100 }, (_, index) => row(`A${index}`)),
    row('A0'),
    row('A1', '11'),
  ];
  const foretold = await platform.send(rows, { dryRun: true });
  expect(foretold).toMatchObject({ created: 2100, unchanged: 2, warnings: 1 });
  expect((await platform.list()).total).toBe(0);

  const stop = new AbortController();
  const cancelled = platform.send(rows, {
    signal: stop.signal,
    onProgress: ({ phase }) => phase === 'storing' && stop.abort(),
  });
  await expect(cancelled).rejects.toThrow(/aborted/);
  expect(await platform.send(rows)).toMatchObject({ created: 100, unchanged: 2002, warnings: 1 });
  expect((await platform.list()).totals).toMatchObject({ orders: 2100, totalAmount: '25200.00' });
});

test('refuses a file without rows, and an operator that was never admitted', async () => {
  await using platform = await start();
  await expect(platform.send([])).rejects.toThrow(/no rows/);
  await expect(platform.send([row('A1')], { operatorId: 'MA0000009' })).rejects.toThrow(
    /no operator/,
  );
});
