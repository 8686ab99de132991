import { Peer, PeerError } from '@evcs/cec102';
import { listConnectors } from '@evcs/contract/equipment';
import { startCharge } from '@evcs/contract/member-orders';
import { createMember, getMember } from '@evcs/contract/members';
import { getOrder, listOrders } from '@evcs/contract/orders';
import { createRecharge } from '@evcs/contract/recharges';
import { getPayment } from '@evcs/contract/wallets';
import { connectorStatus, orderLogEvent } from '@evcs/domain/enums';
import { expect, test, vi } from 'vitest';
import { operatorId } from '../../../testing/examples.ts';
import { openFeed } from '../../../testing/feed.ts';
import { newKey } from '../../../testing/money.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { pullProgress } from '../../pulls/pull-progress.ts';

test('a start is accepted, refused or left unanswered, and a repeat starts nothing', async () => {
  await using platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
  await using feed = await openFeed(platform);
  const operator = await feed.link(operatorId);
  await operator.pushStations();
  const admin = await platform.signedIn('admin');
  const { id } = await admin.call(createMember, { name: '示例会员', phone: '13800000001' });
  const start = async (q: string, key = newKey()) => {
    const [connector] = (await admin.call(listConnectors, { q })).items;
    return admin.call(startCharge, { id, connector: connector!.id }, key);
  };
  const statusOf = async (order: { id: string }) => (await admin.call(getOrder, order)).status;

  const key = newKey();
  const started = await start('0001011', key);
  expect(started).toMatchObject({
    outcome: 'accepted',
    tariff: [{ from: '00:00' }],
    warning: null,
  });
  expect(started.orderNo).toMatch(/^EVCS00001\d{18}$/);
  expect(await start('0001011', key)).toEqual(started);
  expect((await admin.call(listOrders, {})).items).toMatchObject([
    { status: 1, source: 'platform' },
  ]);

  const taken = await start('0001011');
  expect([taken.outcome, await statusOf(taken)]).toEqual(['refused', -1]);
  await operator.setStatus('0001012', connectorStatus.code.fault);
  const faulty = await start('0001012');
  expect([faulty.answer, await statusOf(faulty)]).toEqual(['The device failed its self-check', -1]);
  const { startRequested, startFailed } = orderLogEvent.code;
  const { log } = await admin.call(getOrder, { id: faulty.id });
  expect(log.map(({ event }) => event)).toEqual([startRequested, startFailed]);

  // oxlint-disable-next-line typescript/unbound-method -- it is applied to its own peer below
  const { call } = Peer.prototype;
  using _timeOut = vi.spyOn(Peer.prototype, 'call').mockImplementation(function (
    this: Peer,
    ...asked
  ) {
    if (asked[0] !== 'query_start_charge') return call.apply(this, asked);
    throw new PeerError('timeout', { zh: '超时', en: 'Timed out' });
  });
  const unanswered = await start('0001021');
  expect([unanswered.outcome, await statusOf(unanswered)]).toEqual(['unanswered', 1]);

  // The operator has pushed nothing of the first, and never heard of the last.
  platform.setNow('2026-06-15T12:10:00+08:00');
  expect(await pullProgress(platform)).toMatchObject({
    isPartial: true,
    text: { en: expect.stringContaining(unanswered.orderNo) },
  });
  expect([await statusOf(started), await statusOf(unanswered)]).toEqual([2, 1]);

  platform.setNow('2026-06-15T12:40:00+08:00');
  await operator.finish(started.orderNo, {
    energyWh: 20_000,
    electricityFen: 1800,
    serviceFen: 800,
    totalFen: 2600,
  });
  expect(await statusOf(started)).toBe(6);
  expect(await admin.call(getMember, { id })).toMatchObject({ unpaidAmount: '26.00' });
  expect(await admin.call(getPayment, { id: started.id })).toMatchObject({
    member: { phone: '138****0001' },
    state: 'unpaid',
  });
});

test('staff are warned of empty wallets, and of a tariff that the operator refuses or leaves out', async () => {
  await using platform = await startPlatform({ env: { EVCS_PRIVATE_PEERS: 'loopback' } });
  await using feed = await openFeed(platform);
  await (await feed.link(operatorId)).pushStations();
  const [admin, staff] = [await platform.signedIn('admin'), await platform.signedIn('operations')];
  const { id } = await admin.call(createMember, { name: '示例会员', phone: '13800000001' });
  expect(await staff.call(getMember, { id })).toMatchObject({ balance: null, walletsEmpty: true });
  await admin.call(createRecharge, { id, amount: '0.01', payMethod: 1, reference: 'R' });
  expect(await staff.call(getMember, { id })).toMatchObject({ walletsEmpty: false });

  // oxlint-disable-next-line typescript/unbound-method -- it is applied to its own peer below
  const { call } = Peer.prototype;
  using spy = vi.spyOn(Peer.prototype, 'call');
  for (const [q, ok, warning] of [
    ['0001011', false, /^The operator refused the tariff query/],
    ['0001012', true, /^The operator gave no tariff/],
  ] as const) {
    spy.mockImplementation(async function (this: Peer, ...asked) {
      const reply = await call.apply(this, asked);
      return asked[0] === 'query_equip_business_policy' ? { ...reply, ok, periods: [] } : reply;
    });
    const [connector] = (await staff.call(listConnectors, { q })).items;
    const started = await staff.call(startCharge, { id, connector: connector!.id }, newKey());
    expect(started).toMatchObject({ outcome: 'accepted', warning: expect.stringMatching(warning) });
    const { log } = await staff.call(getOrder, { id: started.id });
    expect(log.map(({ note }) => note)).toContain(started.warning);
  }
});
