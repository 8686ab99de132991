import { createMember, disableMember, enableMember, getMember } from '@evcs/contract/members';
import {
  confirmRecharge,
  createRecharge,
  rejectRecharge,
  reverseRecharge,
} from '@evcs/contract/recharges';
import { approveSubsidies, createRule, getSubsidy, listSubsidies } from '@evcs/contract/subsidies';
import { refundOrder } from '@evcs/contract/wallets';
import { sql } from 'kysely';
import { afterAll, expect, test, vi } from 'vitest';
import { transact } from '../../platform/db/transact.ts';
import { aBill, operatorId } from '../../testing/examples.ts';
import { aRule, chargeMember, newKey } from '../../testing/money.ts';
import { onPostgres, startPlatform } from '../../testing/test-platform.ts';
import { changeMember } from '../members/save-member.ts';
import { bookBills } from '../orders/bills/book-bills.ts';
import { openCharge } from '../orders/control/open-charge.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
await platform.addOperator(operatorId);
const [admin, second] = [await platform.signedIn('admin'), await platform.signedIn('finance')];
await admin.call(createRule, aRule());
const cause = 'The member is disabled';

let members = 0;
async function aMember() {
  const phone = `1380000000${++members}`;
  const { id } = await admin.call(createMember, { name: '示例会员', phone });
  const recharge = (amount: string) =>
    admin.call(createRecharge, { id, amount, payMethod: 1, reference: `${id}-${amount}` });
  await recharge('100');
  return {
    id,
    recharge,
    wallets: () => admin.call(getMember, { id }),
    applications: async () =>
      (await admin.call(listSubsidies, { member: id })).items.map((item) => item.id),
  };
}

test('a pending recharge waits until its member is enabled, and can be rejected', async () => {
  const { id, recharge, wallets } = await aMember();
  const [kept, wrong] = [await recharge('6000'), await recharge('7000')];
  await admin.call(disableMember, { id });
  expect(await second.attempt(confirmRecharge, kept, newKey())).toMatchObject({
    code: 409,
    msg: cause,
  });
  await second.call(rejectRecharge, { id: wrong.id, reason: '未到账' });
  expect(await wallets()).toMatchObject({ balance: '100.00' });
  await admin.call(enableMember, { id });
  await second.call(confirmRecharge, kept, newKey());
  expect(await wallets()).toMatchObject({ balance: '6100.00' });
});

test('a pending subsidy is refused alone, and skipped among others', async () => {
  const [disabled, active] = [await aMember(), await aMember()];
  for (const { id } of [disabled, active]) await chargeMember(platform, id, `O${id}`);
  await admin.call(disableMember, { id: disabled.id });
  const ids = await disabled.applications();
  expect(await admin.attempt(approveSubsidies, { ids }, newKey())).toMatchObject({
    code: 409,
    msg: cause,
  });
  const both = [...ids, ...(await active.applications())];
  expect(await admin.call(approveSubsidies, { ids: both }, newKey())).toMatchObject({
    decided: 1,
    skipped: [{ id: ids[0], cause }],
  });
  expect(await admin.call(getSubsidy, { id: ids[0]! })).toMatchObject({
    status: 0,
    memberDisabled: true,
  });
  expect(await disabled.wallets()).toMatchObject({ subsidyBalance: '0.00' });
});

test('a charge under way is still paid for, and mistakes can still be put right', async () => {
  const { id, recharge, wallets, applications } = await aMember();
  const mistake = await recharge('10');
  const clerk = { actor: { accountId: null, username: 'clerk' }, now: platform.now };
  const charge = { member: id, operatorId, orderNo: 'UNDER-WAY', connectorCode: 'S1-1-1' };
  const order = await transact(platform.db, (tx) => openCharge(tx, clerk, charge));
  await admin.call(disableMember, { id });
  await expect(chargeMember(platform, id, 'NEW')).rejects.toThrow(cause);

  await bookBills(platform, { operatorId, source: 'feed', bills: [aBill(charge.orderNo)] });
  expect([(await wallets()).balance, await applications()]).toEqual(['84.00', []]);
  await admin.call(refundOrder, { id: String(order), amount: '6', reason: '故障' }, newKey());
  await admin.call(reverseRecharge, { id: mistake.id, reason: '记错会员' }, newKey());
  expect(await wallets()).toMatchObject({ balance: '80.00' });
});

test.runIf(onPostgres)('a recharge or a start that meets the disabling is refused', async () => {
  const { id, recharge } = await aMember();
  const { outcomes } = await transact(platform.db, async (tx) => {
    await changeMember(tx, id, { disabled: true });
    const racing = Promise.allSettled([recharge('1'), chargeMember(platform, id, 'RACE')]);
    const waiters = sql`select from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`;
    await vi.waitUntil(async () => (await waiters.execute(platform.db)).rows.length === 2, 60_000);
    return { outcomes: racing };
  });
  const refused = { reason: { message: expect.stringContaining(cause) } };
  expect(await outcomes).toMatchObject([refused, refused]);
});
