import { createMember, getMember } from '@evcs/contract/members';
import { getOrder } from '@evcs/contract/orders';
import { createRecharge } from '@evcs/contract/recharges';
import {
  approveSubsidies,
  createRule,
  getSubsidy,
  listSubsidies,
  previewRule,
  updateRule,
} from '@evcs/contract/subsidies';
import { listStatement, refundOrder } from '@evcs/contract/wallets';
import { orderLogEvent } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  ningbo,
  operatorId,
  otherOperatorId,
} from '../../testing/examples.ts';
import { aRule, chargeMember, newKey } from '../../testing/money.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

test('rules on each basis, their limits and preview, and the statement that follows', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });
  await platform.db.updateTable('stations').set({ stars: 4 }).execute();
  const finance = await platform.signedIn('finance');
  const phone = '13800000001';
  const { id } = await finance.call(createMember, { name: '示例会员', phone, level: 2 });
  await finance.call(createRecharge, { id, amount: '100', payMethod: 1, reference: 'R' }, newKey());

  for (const [fields, cause] of [
    [{ min: '10', max: '10' }, 'The maximum must be above the minimum'],
    [{ result: 2, value: '100.01' }, 'Must be at most 100.00'],
    [{ basis: 3, min: '3.5' }, 'Must be a whole number'],
    [{ cap: '5' }, 'A cap needs both its type and its amount'],
    [{ cityCodes: ['110100'] }, '110100 is not a city of this province'],
  ] as const) {
    expect((await finance.attempt(createRule, { ...aRule(), ...fields })).msg).toBe(cause);
  }

  // The order is 20 kWh for ¥26.00, in Hangzhou on 1 June.
  const rules = [
    aRule({ name: 'amount', min: '26', result: 2, value: '12.25' }),
    aRule({ name: 'energy', basis: 2, max: '20.001', budget: '4' }),
    aRule({ name: 'stars', basis: 3, min: '4', max: '5', capType: 1, cap: '2' }),
    aRule({ name: 'level', basis: 4, min: '2', value: '30', from: '2026-06-01', to: '2026-06-01' }),
    aRule({ name: 'maximum', max: '26' }),
    aRule({ name: 'city', cityCodes: [ningbo] }),
    aRule({ name: 'dates', from: '2026-06-02' }),
  ];
  const ruleIds = [];
  for (const rule of rules) ruleIds.push((await finance.call(createRule, rule)).id);
  const order = await chargeMember(platform, id, 'O1');
  await bookBills(platform, {
    operatorId,
    source: 'file',
    bills: [aBill('F1', { details: { phone } })],
  });
  await finance.call(updateRule, { ...aRule({ name: 'changed', value: '1' }), id: ruleIds[0]! });

  const { billReceived, settled, startRequested, subsidyApplied } = orderLogEvent.code;
  const { log } = await finance.call(getOrder, { id: order });
  expect(log.map(({ event }) => event)).toEqual([
    startRequested,
    billReceived,
    settled,
    subsidyApplied,
  ]);

  const ids = (await finance.call(listSubsidies, {})).items.map((item) => item.id);
  expect(await finance.call(approveSubsidies, { ids }, newKey())).toMatchObject({
    decided: 4,
    awarded: '26.00',
  });
  const { items } = await finance.call(listSubsidies, { sort: 'createdAt' });
  expect(items.map((item) => [item.ruleName, item.claimed, item.awarded])).toEqual([
    ['amount', '3.19', '3.19'],
    ['energy', '5.00', '4.00'],
    ['stars', '5.00', '2.00'],
    ['level', '30.00', '16.81'],
  ]);
  expect((await finance.call(getSubsidy, { id: items[3]!.id })).sum).toEqual({
    afterRefunds: '30.00',
    order: '16.81',
    cap: null,
    budget: '1000.00',
    award: '16.81',
  });
  const lowered = { ...aRule({ budget: '3.99' }), id: ruleIds[1] };
  expect((await finance.attempt(updateRule, lowered)).msg).toContain('¥4.00 already used');

  // The subsidy pays for the next charge, so refunding the first leaves it owed.
  await chargeMember(platform, id, 'O2', { endedAt: at('2026-06-01T11:00') });
  platform.setNow('2026-06-15T12:30:00+08:00');
  await finance.call(refundOrder, { id: order, amount: '13', reason: '故障' }, newKey());
  expect(await finance.call(getMember, { id })).toMatchObject({
    balance: '87.00',
    subsidyBalance: '0.00',
    owed: '13.00',
  });

  platform.setNow('2026-07-01T00:00:00+08:00');
  const july = await platform.signedIn('finance');
  expect(await july.call(previewRule, aRule({ result: 2, value: '50', budget: '6' }))).toEqual({
    month: '2026-06',
    orders: 2,
    members: 1,
    cost: '6.00',
    costWithoutBudget: '6.50',
  });
  expect((await july.call(listStatement, {})).total).toBe(0);
  const own = await platform.signedIn('operator', { kind: 'operator', operatorId });
  const statement = await own.call(listStatement, { month: '2026-06' });
  expect(statement.totals).toEqual({
    orders: 2,
    paid: '52.00',
    refunded: '13.00',
    reversed: '0.00',
    net: '39.00',
  });
  expect(JSON.stringify(statement)).not.toMatch(/示例会员|138/);
  const other = await platform.signedIn('operator', {
    kind: 'operator',
    operatorId: otherOperatorId,
  });
  expect((await other.call(listStatement, { month: '2026-06', operatorId })).total).toBe(0);
});
