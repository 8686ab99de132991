import { getOrder } from '@evcs/contract/orders';
import { getStats } from '@evcs/contract/stats';
import { orderStatus } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import { checkRollups } from '../../modules/stats/rollups/check-rollups.ts';
import { startFeedScene, wireBill } from '../../testing/feed-scene.ts';

const { platform, admin, newOperator, close } = await startFeedScene({
  EVCS_TARIFF_BANDS: 'valley 22:00-09:30; peak 09:30-22:00',
});
afterAll(close);
const bill = 'notification_charge_order_info';

async function start() {
  const operator = await newOperator();
  await operator.pushStations();
  const detailOf = async (orderNo: string) => {
    const order = (await operator.orders()).find((each) => each.orderNo === orderNo);
    return admin.call(getOrder, { id: String(order?.id) });
  };
  const kinds = async () => (await operator.quality()).items.map(({ kind }) => kind);
  return { ...operator, detailOf, kinds };
}

const zhejiangBill = {
  ConnectorID: '0001011',
  OrderNo: 'Z1',
  StartTime: '2026-06-15 09:00:00',
  EndTime: '2026-06-15 10:00:00',
  TotalElect: 21.0004,
  TotalElecMoney: 14.705,
  TotalServiceMoney: 8.405,
  TotalMoney: 23.11,
  StopReason: '70001',
  StopDesc: '急停按下',
};
const withBands = {
  ...zhejiangBill,
  CuspElect: 0,
  PeakElect: 9,
  FlatElect: 2,
  ValleyElect: 10.0004,
};

test.each([
  { states: [2, 5], energy: 6, status: orderStatus.code.charging },
  { states: [2, 6], energy: 6, status: orderStatus.code.awaitingBill },
  { states: [1, 7], energy: 0, status: orderStatus.code.cancelled },
  { states: [2, 7], energy: 0, status: orderStatus.code.cancelled },
  { states: [2, 7], energy: 6, status: orderStatus.code.awaitingBill },
])(
  'OrderStatus $states with $energy kWh gives status $status',
  async ({ states, energy, status }) => {
    const operator = await start();
    for (const [at, OrderStatus] of states.entries()) {
      const progress = {
        OrderNo: 'Z1',
        ConnectorID: '0001011',
        OrderStatus,
        EndTime: `2026-06-15 11:0${at}:00`,
        TotalPower: at * energy,
      };
      await operator.push('notification_equip_charge_status', JSON.stringify(progress));
    }
    expect(await operator.orders()).toMatchObject([{ status, energyWh: energy * 1000 }]);
  },
);

test('the standard’s own 5 still means unknown', async () => {
  const operator = await start();
  await operator.push(
    'notification_equip_charge_status',
    JSON.stringify({ StartChargeSeq: 'A', StartChargeSeqStat: 5, TotalPower: 6 }),
  );
  expect(await operator.orders()).toEqual([]);
});

test('a bill keeps its bands, its payment and its cause, also when they come with a later copy', async () => {
  const operator = await start();
  await operator.push(bill, JSON.stringify({ ...zhejiangBill, PaymentAmount: 0 }));
  await operator.push(bill, JSON.stringify({ ...withBands, PaymentAmount: 20.5, PayChannel: 2 }));
  await operator.push(bill, JSON.stringify({ ...zhejiangBill, PaymentAmount: 0 }));

  const bandKwh = { cusp: '0.000', peak: '9.000', flat: '2.000', valley: '10.000' };
  expect(await operator.detailOf('Z1')).toMatchObject({
    bandKwh,
    totalAmount: '23.11',
    paidAmount: '20.50',
    payChannel: 2,
    stopReason: null,
    stopCause: '急停按下 (70001)',
    conflicts: [],
  });
  const { totals } = await admin.call(getStats, { operatorId: operator.operatorId });
  expect(totals).toMatchObject({ orders: 1, bandKwh });
  expect(await checkRollups(platform.db)).toEqual([]);
  expect(await operator.kinds()).not.toContain('feesDoNotAddUp');

  await operator.push(bill, JSON.stringify({ ...withBands, PeakElect: 10, FlatElect: 1 }));
  expect((await operator.detailOf('Z1')).conflicts).toHaveLength(1);
});

test('fees of two decimals that miss by a fen, and bands that miss the energy, are findings', async () => {
  const operator = await start();
  await operator.push(bill, wireBill('A', { TotalMoney: 26.01, PeakElect: 5 }));
  expect(await operator.detailOf('A')).toMatchObject({ energyKwh: '20.000', bandKwh: null });
  expect(await operator.kinds()).toEqual(
    expect.arrayContaining(['feesDoNotAddUp', 'bandsDoNotAddUp']),
  );
});

test('periods give the bands only where each lies in one', async () => {
  const operator = await start();
  const splitAt = (time: string) => ({
    ChargeDetails: [
      {
        DetailStartTime: '2026-06-15 09:00:00',
        DetailEndTime: `2026-06-15 ${time}`,
        DetailPower: 12,
      },
      {
        DetailStartTime: `2026-06-15 ${time}`,
        DetailEndTime: '2026-06-15 10:00:00',
        DetailPower: 8,
      },
    ],
  });
  await operator.push(bill, wireBill('A', splitAt('09:30:04')));
  await operator.push(bill, wireBill('B', splitAt('09:45:00')));
  expect((await operator.detailOf('A')).bandKwh).toMatchObject({ valley: '12.000', peak: '8.000' });
  expect((await operator.detailOf('B')).bandKwh).toBeNull();
});
