import {
  addCar,
  createMember,
  disableMember,
  getMember,
  listMembers,
  revealMember,
  updateMember,
} from '@evcs/contract/members';
import { listNotices } from '@evcs/contract/notices';
import {
  confirmRecharge,
  createRecharge,
  listRecharges,
  rejectRecharge,
  reverseRecharge,
} from '@evcs/contract/recharges';
import { search } from '@evcs/contract/search';
import { getLogEntry, listLogEntries } from '@evcs/contract/system-log';
import { listEntries, listWallets } from '@evcs/contract/wallets';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { rehearse, transact } from '../../platform/db/transact.ts';
import { hangzhou, operatorId } from '../../testing/examples.ts';
import { chargeMember, newKey } from '../../testing/money.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { checkLedger } from '../ledger/check-ledger.ts';
import { moveMoney } from '../ledger/move-money.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
const { db } = platform;
const finance = await platform.signedIn('finance');
const second = await platform.signedIn('finance');

let members = 0;
async function aMember() {
  const phone = String(13_800_001_000 + ++members);
  const { id } = await finance.call(createMember, { name: `示例会员 ${members}`, phone });
  const input = (amount: unknown, reference = `${phone}-${String(amount)}`) => ({
    id,
    amount,
    payMethod: 2,
    reference,
  });
  const balance = async () => (await finance.call(getMember, { id })).balance;
  const recharge = (amount: string, reference = `${phone}-${amount}`) =>
    finance.call(createRecharge, { id, amount, payMethod: 2, reference }, newKey());
  return { id, phone, input, balance, recharge };
}

test('a bad amount or a reused reference is refused with its cause, and moves nothing', async () => {
  const { input, balance, recharge } = await aMember();
  const causes = [
    ['0', 'Must be more than 0'],
    ['-5', 'Must not be negative'],
    ['1.005', 'At most 2 decimals'],
    ['1.000', 'At most 2 decimals'],
    ['1e2', 'Write the number out, without an exponent'],
    ['1000000.01', 'Must be at most 1000000.00'],
    ['9'.repeat(30), 'Must be at most 1000000.00'],
    ['1,00', 'Must be a number'],
    [' ', 'Required'],
    [12.5, 'Must be text'],
  ];
  for (const [amount, cause] of causes) {
    expect(await finance.attempt(createRecharge, input(amount), newKey())).toMatchObject({
      code: 400,
      data: { fields: { amount: cause } },
    });
  }
  expect(await balance()).toBe('0.00');

  await recharge(' ￥1,200.5 ', 'wx-1');
  await recharge('１２．３４');
  expect(await finance.attempt(createRecharge, input('1', ' ＷＸ-1'), newKey())).toMatchObject({
    code: 409,
    msg: 'This reference has already been recorded',
  });
  expect(await balance()).toBe('1212.84');
});

test('a reference is credited once, whatever its spaces, case or width', async () => {
  const [one, other] = [await aMember(), await aMember()];
  await one.recharge('10', 'ab4200001234');
  for (const twin of [
    'AB 4200 0012 34',
    'ａｂ４２００　００１２３４',
    'ab\t4200\u00A00012\u200B3\u20284',
  ]) {
    expect(await finance.attempt(createRecharge, other.input('10', twin))).toMatchObject({
      code: 409,
      data: { fields: { reference: 'This reference has already been recorded' } },
    });
  }
  const race = await Promise.all([
    finance.attempt(createRecharge, one.input('1', 'RACE 1')),
    second.attempt(createRecharge, other.input('1', 'race1')),
  ]);
  expect(new Set(race.map(({ code }) => code))).toEqual(new Set([200, 409]));
  expect((await finance.call(listRecharges, { q: 'ab 42000 01234' })).total).toBe(1);
});

test('those who can confirm a large recharge are told, until it is decided', async () => {
  const { id, recharge } = await aMember();
  const staff = await platform.signedIn('operations');
  const local = await platform.signedIn('finance', { kind: 'regions', regionCodes: [hangzhou] });
  const told = () =>
    Promise.all(
      [second, finance, staff, local].map(async (each) => (await each.call(listNotices, {})).total),
    );
  await recharge('10');
  const [confirmed, rejected] = [await recharge('6000'), await recharge('7000')];
  expect(await told()).toEqual([2, 0, 0, 0]);
  expect((await second.call(listNotices, {})).list[0]).toMatchObject({
    notice: expect.stringContaining(finance.username),
    link: { target: 'recharge', query: { status: '0' } },
  });
  const isOwn = async (client: typeof finance) =>
    (await client.call(listRecharges, { member: id })).items[0]?.recordedByYou;
  expect([await isOwn(finance), await isOwn(second)]).toEqual([true, false]);

  await second.call(confirmRecharge, confirmed, newKey());
  await finance.call(rejectRecharge, { id: rejected.id, reason: '未到账' });
  expect(await told()).toEqual([0, 0, 0, 0]);
});

test('a key moves money once, for one account and one input', async () => {
  const { input, balance } = await aMember();
  const key = newKey();
  const first = await finance.attempt(createRecharge, input('10'), key);
  const logged = await db.selectFrom('auditEntries').select('id').execute();
  expect(await finance.attempt(createRecharge, input('10'), key)).toEqual(first);
  expect(await db.selectFrom('auditEntries').select('id').execute()).toEqual(logged);
  expect(await finance.attempt(createRecharge, input('11'), key)).toMatchObject({
    code: 409,
    msg: expect.stringContaining('This Idempotency-Key was already used with other input'),
  });
  expect((await second.attempt(createRecharge, input('11'), key)).code).toBe(200);
  expect(await balance()).toBe('21.00');
});

test('without a key, its reference keeps a recharge from repeating, and a reversal is refused', async () => {
  const { input, balance } = await aMember();
  const twins = await Promise.all([1, 2].map(() => finance.attempt(createRecharge, input('10'))));
  expect(new Set(twins.map(({ code }) => code))).toEqual(new Set([200, 409]));
  expect(await finance.attempt(reverseRecharge, { id: '1', reason: '记错会员' })).toMatchObject({
    code: 400,
    msg: expect.stringContaining('Idempotency-Key'),
  });
  expect(await balance()).toBe('10.00');
});

test('above ¥5,000 a second person confirms, and rejection or reversal frees the reference', async () => {
  const { id, balance, recharge } = await aMember();
  expect((await recharge('5000')).status).toBe(1);
  await second.call(rejectRecharge, { id: (await recharge('5000.01')).id, reason: '未到账' });
  const large = await recharge('5000.01');
  expect([large.status, await balance()]).toEqual([0, '5000.00']);
  expect((await finance.attempt(confirmRecharge, large, newKey())).msg).toContain('second person');
  await second.call(confirmRecharge, large, newKey());
  expect((await second.attempt(confirmRecharge, large, newKey())).msg).toContain('“Credited”');
  await finance.call(reverseRecharge, { id: large.id, reason: '记错会员' }, newKey());
  expect((await recharge('1', large.reference)).status).toBe(1);

  const { items } = await finance.call(listEntries, { member: id, sort: 'at' });
  expect(items.map((entry) => [entry.kind, entry.amount, entry.balance])).toEqual([
    ['recharge', '5000.00', '5000.00'],
    ['recharge', '5000.01', '10000.01'],
    ['rechargeReversal', '-5000.01', '5000.00'],
    ['recharge', '1.00', '5001.00'],
  ]);
  await finance.call(disableMember, { id });
  await expect(recharge('2')).rejects.toThrow('The member is disabled');
});

test('a recharge that was spent is not reversed out of a later one', async () => {
  await platform.addOperator(operatorId);
  const { id, balance, recharge } = await aMember();
  const spent = await recharge('30');
  await chargeMember(platform, id, 'SPENT');
  const later = await recharge('100');
  const reverse = (which: { id: string }) =>
    finance.attempt(reverseRecharge, { id: which.id, reason: '记错会员' }, newKey());
  expect((await reverse(spent)).msg).toBe('This recharge has been spent: only ¥4.00 of it is left');
  expect((await reverse(later)).code).toBe(200);
  expect(await balance()).toBe('4.00');
});

test('a member is masked, and beyond any scope but everything', async () => {
  const { id } = await finance.call(createMember, { name: '示例车主', phone: '+86 139-1234-5678' });
  await finance.call(addCar, { id, plate: '浙a·d12345', vin: 'ldem0000000000001', type: 2 });
  await finance.call(updateMember, { id, name: '示例车主', level: 3, keyCustomer: 1 });
  expect((await finance.attempt(createMember, { name: '重复', phone: '13912345678' })).code).toBe(
    409,
  );
  expect(await finance.call(revealMember, { id })).toMatchObject({
    phone: '13912345678',
    cars: [{ plate: '浙AD12345' }],
  });

  const admin = await platform.signedIn('admin');
  const [seen] = (await admin.call(listLogEntries, { q: 'Reveal' })).items;
  expect(await admin.call(getLogEntry, { id: String(seen?.id) })).toMatchObject({
    subject: '示例车主',
    changes: [],
  });

  const staff = await platform.signedIn('operations');
  expect(await staff.call(getMember, { id })).toMatchObject({
    phone: '139****5678',
    level: 3,
    balance: null,
    cars: [{ plate: '浙A****45', vin: 'LDE**********0001' }],
  });
  const found = async (q: string) => (await staff.call(listMembers, { q })).total;
  expect([await found('5678'), await found('浙AD12345'), await found('1391234')]).toEqual([
    1, 1, 0,
  ]);
  expect((await staff.call(search, { q: '13912345678' })).list).toMatchObject([
    { kind: 'member', detail: '139****5678' },
  ]);

  const local = await platform.signedIn('finance', { kind: 'regions', regionCodes: [hangzhou] });
  for (const endpoint of [getMember, listWallets, revealMember]) {
    expect((await local.attempt(endpoint, { id })).code).toBe(403);
  }
  expect((await local.call(search, { q: '示例车主' })).list).toEqual([]);
});

test('the database itself guards the ledger, and the check names an account that is off', async () => {
  const { id, recharge, balance } = await aMember();
  await recharge('10');
  const transfer = { kind: 'recharge', memberId: Number(id), at: platform.now() } as const;
  const move = (amounts: Parameters<typeof moveMoney>[2]) =>
    transact(db, (tx) => moveMoney(tx, transfer, amounts));
  await expect(move({ received: -1, platform: 2 })).rejects.toThrow('does not balance');
  await expect(move({ received: 1001, platform: -1001 })).rejects.toThrow('platform_fen_check');
  for (const [statement, cause] of Object.entries({
    'update ledger_entries set amount_fen = 1': 'append-only',
    'delete from ledger_transfers': 'append-only',
    'update wallets set platform_fen = 1': 'only a transfer changes a wallet',
    "insert into ledger_entries (transfer_id, account, amount_fen) values (1, 'budget', -1), (1, 'subsidy', 1)":
      'does not balance',
  })) {
    await expect(sql.raw(statement).execute(db)).rejects.toThrow(cause);
  }
  expect(await balance()).toBe('10.00');

  const problems = await rehearse(db, async (tx) => {
    await sql`alter table wallets disable trigger by_transfer_only`.execute(tx);
    await sql`update wallets set platform_fen = 999 where member_id = ${Number(id)}`.execute(tx);
    return checkLedger(tx);
  });
  expect(problems).toEqual([
    `member ${id}, platform account: recorded as 9.99, but the ledger has 10.00`,
  ]);
});
