import { correctChange, listAssetChanges } from '@evcs/contract/asset-history';
import { createMember } from '@evcs/contract/members';
import { createRecharge } from '@evcs/contract/recharges';
import { acceptHeldBill } from '@evcs/contract/order-changes';
import { getOrder, listOrders } from '@evcs/contract/orders';
import { getAnalysis } from '@evcs/contract/stats';
import { getWorkbench } from '@evcs/contract/workbench';
import { equipmentType, orderStatus } from '@evcs/domain/enums';
import { type HoldReason, holdReasonLabels } from '@evcs/domain/orders';
import { expect, test } from 'vitest';
import { aBill, aStation, operatorId } from '../../../testing/examples.ts';
import { startFeedScene, wireBill } from '../../../testing/feed-scene.ts';
import { chargeMember } from '../../../testing/money.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import type { StationDraft } from '../../assets/register/station-draft.ts';
import type { Bill } from './bill.ts';
import { bookBills } from './book-bills.ts';

const { settled, inError } = orderStatus.code;
const june = { from: '2026-06-01', to: '2026-06-30' };
const reason = 'Checked with the operator';
const booked = { status: settled, holdReason: null };
const held = (why: HoldReason) => ({ status: inError, holdReason: holdReasonLabels[why].en });

const withPower = (pileW: number | null, connectorW: number | null) =>
  aStation('S1', {
    inServiceOn: '2026-01-01',
    piles: [
      {
        code: 'S1-1',
        type: equipmentType.code.dc,
        ratedW: pileW,
        connectors: [{ code: 'S1-1-1', ratedW: connectorW }],
      },
    ],
  });

async function start(...known: StationDraft[]) {
  const platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  const save = (...stations: StationDraft[]) => saveStations(platform, { operatorId, stations });
  await save(...known);
  const send = async (source: 'feed' | 'file', ...bills: Bill[]) =>
    (await bookBills(platform, { operatorId, source, bills })).map(({ result }) => result);
  async function order(orderNo: string) {
    const { items } = await admin.call(listOrders, { orderNo });
    return admin.call(getOrder, { id: String(items[0]?.id) });
  }
  return {
    ...platform,
    admin,
    save,
    send,
    order,
    book: (...bills: Bill[]) => send('feed', ...bills),
    totals: async (filters = {}) => (await admin.call(getAnalysis, { ...june, ...filters })).totals,
    accept: async (orderNo: string) =>
      admin.attempt(acceptHeldBill, { id: (await order(orderNo)).id, reason }),
  };
}

test('a bill that came before its station is judged again, and leaves the books', async () => {
  await using platform = await start();
  await platform.book(aBill('huge', { energyWh: 900_000 }), aBill('fine'));
  expect(await platform.totals()).toMatchObject({ orders: 2 });
  await platform.save(withPower(60_000, 60_000));
  expect(await platform.order('huge')).toMatchObject(held('tooMuchEnergy'));
  expect(await platform.totals()).toMatchObject({ orders: 1, energyKwh: '20.000' });
});

test('a corrected power holds the bills that it makes impossible, and releases those that it explains', async () => {
  await using platform = await start(withPower(60_000, 60_000));
  await platform.book(aBill('A', { energyWh: 150_000 }));
  async function correctTo(ratedW: number) {
    await platform.save(withPower(60_000, ratedW));
    const { items } = await platform.admin.call(listAssetChanges, { kind: 'connectors' });
    const id = String(
      items.find(({ correctableUntil, field }) => correctableUntil && field !== 'presence')?.id,
    );
    return platform.admin.call(correctChange, { id, from: '2026-01-01', reason });
  }
  expect(await correctTo(180_000)).toMatchObject({ ordersReleased: 1, ordersHeld: 0 });
  expect(await platform.order('A')).toMatchObject(booked);
  expect(await correctTo(7000)).toMatchObject({ ordersReleased: 0, ordersHeld: 1 });
  expect(await platform.order('A')).toMatchObject(held('tooMuchEnergy'));
});

test("a failing bill that a member has paid stays booked, and is on staff's to-do list", async () => {
  await using platform = await start(withPower(null, null));
  const { admin } = platform;
  const member = await admin.call(createMember, { name: '示例会员', phone: '13800000001' });
  await admin.call(createRecharge, { id: member.id, amount: '100', payMethod: 1, reference: 'R1' });
  await chargeMember(platform, member.id, 'A', { energyWh: 900_000 });
  await platform.save(withPower(60_000, 60_000));

  const doubted = async () => (await admin.call(getWorkbench, {})).toDo.doubtedOrders;
  expect(await platform.order('A')).toMatchObject({ ...held('tooMuchEnergy'), status: settled });
  expect(await doubted()).toBe(1);
  expect((await admin.call(listOrders, { doubted: 'yes' })).total).toBe(1);
  expect(await platform.accept('A')).toMatchObject({ code: 200 });
  expect(await doubted()).toBe(0);
  expect(await platform.totals()).toMatchObject({ orders: 1 });
});

test("without the connector's power, the pile's is used, and then 1,500 kW", async () => {
  await using platform = await start(withPower(60_000, null));
  const unknown = { connectorCode: 'nowhere' };
  await platform.book(
    aBill('pile', { energyWh: 900_000 }),
    aBill('unknown', { ...unknown, energyWh: 90_000_000 }),
    aBill('possible', { ...unknown, energyWh: 1_400_000 }),
  );
  expect(await platform.order('pile')).toMatchObject(held('tooMuchEnergy'));
  expect(await platform.order('unknown')).toMatchObject(held('tooMuchEnergy'));
  expect(await platform.order('possible')).toMatchObject(booked);
});

test('a power above 2,500 kW is unknown, so it explains no bill', async () => {
  await using platform = await start();
  const [outcome] = await platform.save(withPower(60_000_000, 60_000_000));
  expect(outcome?.warnings[0]?.text.en).toMatch(/watts/);
  await platform.book(aBill('A', { energyWh: 30_000_000 }));
  expect(await platform.order('A')).toMatchObject(held('tooMuchEnergy'));
  expect(await platform.totals()).toMatchObject({ piles: 1, ratedKw: null });
});

test('a very high amount and a negative electricity fee are held, and staff book them as they are', async () => {
  await using platform = await start(withPower(60_000, 60_000));
  const costing = (totalFen: number) => ({
    energyWh: 10_000,
    electricityFen: totalFen,
    serviceFen: 0,
    totalFen,
  });
  await platform.book(
    aBill('limit', costing(60_000)),
    aBill('over', costing(60_001)),
    aBill('spot', { electricityFen: -138, serviceFen: 800, totalFen: 662 }),
    aBill('negative', { electricityFen: -900, serviceFen: 800, totalFen: -100 }),
  );
  expect(await platform.order('limit')).toMatchObject(booked);
  expect(await platform.order('over')).toMatchObject(held('tooExpensive'));
  expect(await platform.order('spot')).toMatchObject(held('negativeElectricityFee'));
  expect(await platform.order('spot')).toMatchObject({ isOnlyUnlikely: true });
  expect(await platform.order('negative')).toMatchObject({ isOnlyUnlikely: false });
  for (const orderNo of ['over', 'spot'])
    expect(await platform.accept(orderNo)).toMatchObject({ code: 200 });
  expect(await platform.accept('negative')).toMatchObject({ code: 400 });
  expect(await platform.order('spot')).toMatchObject({ ...booked, electricityFee: '-1.38' });
  expect(await platform.totals()).toMatchObject({ orders: 3, totalAmount: '1206.63' });
});

test.for(['feed', 'file'] as const)('a mended bill completes its order, by %s', async (source) => {
  await using platform = await start(withPower(60_000, 60_000));
  const noMoney = { electricityFen: null, serviceFen: null, totalFen: null };
  await platform.book(aBill('money', noMoney), aBill('energy', { energyWh: null }));
  expect(await platform.send(source, aBill('money'), aBill('energy'))).toEqual([
    'completed',
    'completed',
  ]);
  expect(await platform.totals()).toMatchObject({
    orders: 2,
    energyKwh: '40.000',
    totalAmount: '52.00',
  });
  expect(
    await platform.send(source, aBill('money', noMoney), aBill('energy', { energyWh: 1 })),
  ).toEqual(['repeated', 'conflict']);
});

test('an operator sends a bill without TotalMoney or TotalPower, and then whole', async () => {
  const scene = await startFeedScene();
  await using _scene = { [Symbol.asyncDispose]: scene.close };
  const operator = await scene.newOperator();
  const bearer = await operator.bearer();
  const push = (orderNo: string, fields = {}) =>
    scene.feed.post(
      'notification_charge_order_info',
      operator.seal(wireBill(orderNo, fields)),
      bearer,
    );
  await push('A', { TotalMoney: undefined });
  await push('B', { TotalPower: undefined });
  await push('C', { TotalMoney: undefined, TotalSeviceMoney: undefined });
  for (const orderNo of ['A', 'B', 'C']) await push(orderNo);
  const whole = { ...booked, energyKwh: '20.000', totalAmount: '26.00', hasConflict: false };
  expect((await scene.admin.call(listOrders, {})).items).toMatchObject([whole, whole, whole]);
});

test('an order that names only its pile counts for its type and its utilisation', async () => {
  await using platform = await start(withPower(120_000, 120_000));
  await platform.book(aBill('A', { connectorCode: null, pileCode: 'S1-1', energyWh: 70_000 }));
  const dc = await platform.totals({ equipmentType: equipmentType.code.dc });
  expect(dc).toMatchObject({ energyKwh: '70.000', countedShare: 1 });
  expect(dc.powerUtilisation).toBeGreaterThan(0);
});
