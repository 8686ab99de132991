import { createMember, getMember } from '@evcs/contract/members';
import { acceptConflict } from '@evcs/contract/order-changes';
import { getOrder } from '@evcs/contract/orders';
import { createRecharge } from '@evcs/contract/recharges';
import { approveSubsidies, createRule, listSubsidies } from '@evcs/contract/subsidies';
import { listEntries, refundOrder } from '@evcs/contract/wallets';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { rehearse } from '../../platform/db/transact.ts';
import { aBill, operatorId } from '../../testing/examples.ts';
import { aRule, chargeMember, newKey } from '../../testing/money.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { checkLedger } from '../ledger/check-ledger.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
await platform.addOperator(operatorId);
const admin = await platform.signedIn('admin');
await admin.call(createRule, aRule({ min: '26', value: '14' }));
await admin.call(createRule, aRule({ max: '10', value: '2' }));

const refund = (id: string, amount: string) =>
  admin.call(refundOrder, { id, amount, reason: '故障' }, newKey());

async function approve(order: string) {
  const { items } = await admin.call(listSubsidies, { order });
  return admin.call(approveSubsidies, { ids: items.map(({ id }) => id) }, newKey());
}

/** Order A earns ¥14, of which ¥12 pays order B. Refunding A leaves those ¥12 owed. */
async function aDebtor(phone: string) {
  const { id } = await admin.call(createMember, { name: '示例会员', phone });
  await admin.call(createRecharge, { id, amount: '100', payMethod: 1, reference: phone }, newKey());
  const a = await chargeMember(platform, id, `A${phone}`);
  expect(await approve(a)).toMatchObject({ awarded: '14.00', debtRepaid: '0.00' });
  const b = await chargeMember(platform, id, `B${phone}`, { totalFen: 1200 });
  await refund(a, '26');
  async function wallets() {
    const { balance, subsidyBalance, owed } = await admin.call(getMember, { id });
    return [balance, subsidyBalance, owed];
  }
  expect(await wallets()).toEqual(['100.00', '0.00', '12.00']);
  return { id, b, wallets };
}

test('a refund to the subsidy wallet repays what is owed', async () => {
  const { id, b, wallets } = await aDebtor('13800000001');
  const refunded = await refund(b, '12');
  expect(await wallets()).toEqual(['100.00', '0.00', '0.00']);
  expect(refunded).toMatchObject({ toSubsidy: '12.00', debtRepaid: '12.00' });
  const { items } = await admin.call(listEntries, { member: id, order: b, sort: 'at' });
  expect(items.map(({ kind, account, amount }) => [kind, account, amount])).toEqual([
    ['payment', 'subsidy', '-12.00'],
    ['refund', 'subsidy', '12.00'],
    ['debtRepayment', 'subsidy', '-12.00'],
    ['debtRepayment', 'owed', '12.00'],
  ]);
});

test('so does what a corrected bill returns, before the new bill is paid', async () => {
  const { b, wallets } = await aDebtor('13800000002');
  const bills = [aBill('B13800000002', { totalFen: 1100 })];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const [conflict] = (await admin.call(getOrder, { id: b })).conflicts;
  await admin.call(acceptConflict, { id: b, conflictId: conflict!.id, reason: '核对' });
  expect(await wallets()).toEqual(['89.00', '0.00', '0.00']);
});

test('an approval says how much of it repaid the debt', async () => {
  const { id, wallets } = await aDebtor('13800000003');
  const small = await chargeMember(platform, id, 'SMALL', { totalFen: 500 });
  expect(await approve(small)).toMatchObject({ awarded: '2.00', debtRepaid: '2.00' });
  const large = await chargeMember(platform, id, 'LARGE');
  expect(await approve(large)).toMatchObject({ awarded: '14.00', debtRepaid: '10.00' });
  expect(await wallets()).toEqual(['69.00', '4.00', '0.00']);
});

test('the check names a member who both holds and owes subsidy', async () => {
  const { id } = await aDebtor('13800000004');
  const problems = await rehearse(platform.db, async (tx) => {
    await sql`alter table wallets disable trigger by_transfer_only`.execute(tx);
    await sql`update wallets set subsidy_fen = 300 where member_id = ${Number(id)}`.execute(tx);
    return checkLedger(tx);
  });
  expect(problems).toContain(`member ${id}: holds 3.00 of subsidy while owing 12.00`);
});
