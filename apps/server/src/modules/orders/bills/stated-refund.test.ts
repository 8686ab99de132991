import { createMember } from '@evcs/contract/members';
import { acceptHeldBill } from '@evcs/contract/order-changes';
import { listOrders } from '@evcs/contract/orders';
import { approveSubsidies, createRule } from '@evcs/contract/subsidies';
import { orderLogEvent, orderStatus } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { aBill, aStation, operatorId } from '../../../testing/examples.ts';
import { aRule, chargeMember, newKey } from '../../../testing/money.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { findErasable } from '../corrections/remove-orders.ts';
import type { Bill } from './bill.ts';
import { bookBills } from './book-bills.ts';

const { settled, refunded, inError, unpaid } = orderStatus.code;

async function start() {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  const admin = await platform.signedIn('admin');
  const send = async (...bills: Bill[]) =>
    (await bookBills(platform, { operatorId, source: 'file', bills })).map(
      ({ result, refundProblem }) => refundProblem ?? result,
    );
  const orders = () => platform.db.selectFrom('orders').selectAll().orderBy('orderNo').execute();
  const refunds = async () => (await orders()).map(({ status, refundFen }) => [status, refundFen]);
  return { ...platform, admin, send, orders, refunds };
}

test("a file's refund is booked and counted, only ever rises, and does not stop a withdrawal", async () => {
  await using platform = await start();
  const unpriced = { electricityFen: null, serviceFen: null, totalFen: null };
  expect(
    await platform.send(
      aBill('A', { refundFen: 600 }),
      aBill('B', { refundFen: 'all', ...unpriced }),
      aBill('C', { refundFen: 2601 }),
      aBill('D', { refundFen: -1 }),
    ),
  ).toEqual(['booked', 'booked', 'impossible', 'impossible']);
  expect(await platform.refunds()).toEqual([
    [settled, 600],
    [refunded, 0],
    [settled, 0],
    [settled, 0],
  ]);

  expect(
    await platform.send(
      aBill('A', { refundFen: 600 }),
      aBill('A'),
      aBill('A', { refundFen: 0 }),
      aBill('B'),
      aBill('C', { refundFen: 2600 }),
      aBill('C', { refundFen: 'all' }),
    ),
  ).toEqual(['repeated', 'repeated', 'lower', 'completed', 'completed', 'repeated']);
  expect(await platform.refunds()).toEqual([
    [settled, 600],
    [refunded, 2600],
    [refunded, 2600],
    [settled, 0],
  ]);
  expect((await platform.admin.call(listOrders, {})).totals).toMatchObject({
    orders: 4,
    refundAmount: '58.00',
  });
  const log = platform.db.selectFrom('orderLog').select('id');
  expect(await log.where('event', '=', orderLogEvent.code.refunded).execute()).toHaveLength(3);
  expect(
    await platform.db
      .transaction()
      .execute(async (tx) => findErasable(tx, await tx.selectFrom('orders').selectAll().execute())),
  ).toHaveLength(4);
});

test('a held bill keeps its refund until it is booked', async () => {
  await using platform = await start();
  const tooMuch = { energyWh: 500_000 };
  await platform.send(aBill('A', { ...tooMuch, refundFen: 100 }), aBill('B', tooMuch));
  expect(await platform.send(aBill('B', { ...tooMuch, refundFen: 'all' }))).toEqual(['completed']);
  expect(await platform.refunds()).toEqual([
    [inError, 100],
    [inError, 2600],
  ]);

  await platform.send(aBill('A'));
  const id = String((await platform.orders())[1]?.id);
  await platform.admin.call(acceptHeldBill, {
    id,
    reason: '已核实',
    serviceFee: '12',
    totalAmount: '30',
  });
  expect(await platform.refunds()).toEqual([
    [settled, 100],
    [refunded, 3000],
  ]);
});

test("a file moves no wallet's payment, but takes back a linked member's subsidy", async () => {
  await using platform = await start();
  const { admin, db } = platform;
  const details = { phone: '13800000001' };
  const member = await admin.call(createMember, { name: '示例会员', ...details });
  await chargeMember(platform, member.id, 'A');
  await admin.call(createRule, aRule());
  await bookBills(platform, { operatorId, source: 'feed', bills: [aBill('B', { details })] });
  const subsidy = () => db.selectFrom('subsidies').selectAll().executeTakeFirstOrThrow();
  await admin.call(approveSubsidies, { ids: [String((await subsidy()).id)] }, newKey());

  const half = { refundFen: 1300 };
  expect(await platform.send(aBill('A', half), aBill('B', half))).toEqual([
    'paidByWallet',
    'completed',
  ]);
  expect(await subsidy()).toMatchObject({ awardedFen: 500, withdrawnFen: 250, closedBy: null });
  await platform.send(aBill('B', { refundFen: 'all' }));
  expect(await subsidy()).toMatchObject({ withdrawnFen: 500, closedBy: 'refund' });
  expect(await platform.refunds()).toEqual([
    [unpaid, 0],
    [refunded, 2600],
  ]);
});
