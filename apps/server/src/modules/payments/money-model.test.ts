import { createMember, disableMember, enableMember } from '@evcs/contract/members';
import { acceptConflict } from '@evcs/contract/order-changes';
import { getOrder } from '@evcs/contract/orders';
import {
  confirmRecharge,
  createRecharge,
  rejectRecharge,
  reverseRecharge,
} from '@evcs/contract/recharges';
import { approveSubsidies, createRule, rejectSubsidies } from '@evcs/contract/subsidies';
import { refundOrder } from '@evcs/contract/wallets';
import { formatYuan } from '@evcs/domain/money';
import * as fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { aBill, at, operatorId, otherOperatorId } from '../../testing/examples.ts';
import { createMoneyModel } from '../../testing/money-model.ts';
import { aRule, chargeMember, newKey } from '../../testing/money.ts';
import { onPostgres, startPlatform } from '../../testing/test-platform.ts';
import { checkLedger } from '../ledger/check-ledger.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

// The embedded database is several times slower, and runs the same SQL.
const stepCount = onPostgres ? 300 : 80;
const weights = {
  recharge: 4,
  confirm: 1,
  rejectRecharge: 1,
  reverse: 1,
  charge: 5,
  push: 1,
  conflict: 2,
  approve: 8,
  reject: 1,
  refund: 3,
  refundAll: 2,
  switchMember: 1,
};
const aStep = fc.record({
  kind: fc.constantFrom(...Object.entries(weights).flatMap(([kind, n]) => Array(n).fill(kind))),
  pick: fc.nat(1000),
  fen: fc.integer({ min: 1, max: 6000 }),
});

/** Runs of steps that chance alone seldom makes. */
const opening = [
  // A large recharge waits while its member is disabled, and is then confirmed and reversed.
  { kind: 'recharge', pick: 0, fen: 6000 },
  { kind: 'switchMember', pick: 0, fen: 6000 },
  { kind: 'recharge', pick: 0, fen: 100 },
  { kind: 'confirm', pick: 0, fen: 6000 },
  { kind: 'switchMember', pick: 0, fen: 6000 },
  { kind: 'confirm', pick: 0, fen: 6000 },
  { kind: 'reverse', pick: 0, fen: 6000 },
  // A subsidy is spent and withdrawn, and a refund then repays it.
  { kind: 'recharge', pick: 0, fen: 3000 },
  { kind: 'charge', pick: 0, fen: 2600 },
  { kind: 'approve', pick: 0, fen: 0 },
  { kind: 'charge', pick: 0, fen: 900 },
  { kind: 'refundAll', pick: 1, fen: 0 },
  { kind: 'refund', pick: 0, fen: 900 },
];

const rules = [
  { claim: (total: number) => Math.round(total * 0.625), budget: 1e6, capPerDay: 4000 },
  { claim: (total: number) => (total >= 1000 ? 1111 : 0), budget: 7000, capPerDay: Infinity },
];
const operatorOf = (index: number) => (index % 2 ? operatorId : otherOperatorId);
const figuresOf = (totalFen: number, day: number) => ({
  totalFen,
  startedAt: at(`2026-06-0${day}T09:00`),
  endedAt: at(`2026-06-0${day}T10:00`),
});

test('the books agree with a plain model after each random step', async () => {
  await using platform = await startPlatform({ env: { EVCS_CONFIRM_ABOVE_YUAN: '50' } });
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  const [admin, second] = [await platform.signedIn('admin'), await platform.signedIn('finance')];
  await admin.call(
    createRule,
    aRule({ result: 2, value: '62.5', budget: '10000', capType: 2, cap: '40' }),
  );
  await admin.call(createRule, aRule({ min: '10', value: '11.11', budget: '70' }));
  const members = [];
  for (const phone of ['13800000001', '13800000002', '13800000003']) {
    const { id } = await admin.call(createMember, { name: phone, phone });
    members.push({ id, phone, platform: 0, subsidy: 0, owed: 0, disabled: false });
  }

  const model = createMoneyModel(rules);
  const ids: Record<'orders' | 'recharges', string[]> = { orders: [], recharges: [] };
  const outcomes = new Set<string>();
  const rows = async (query: string) =>
    (await sql.raw<object>(query).execute(platform.db)).rows.map(Object.values);
  const steps = [
    ...opening,
    ...(await fc.sample(fc.noBias(aStep), { seed: 7, numRuns: stepCount })),
  ];

  for (const [step, { kind, pick, fen }] of steps.entries()) {
    const member = members[pick % 3]!;
    const recent = (list: unknown[], span = 6) =>
      list.length - 1 - (pick % Math.min(span, list.length));
    const [r, o, a] = [
      recent(model.recharges, 3),
      recent(model.orders),
      recent(model.applications, 10),
    ];
    const [recharge, order, application] = [
      model.recharges[r],
      model.orders[o],
      model.applications[a],
    ];
    async function agrees(
      allowed: boolean,
      ...[endpoint, input]: Parameters<typeof admin.attempt>
    ) {
      const client = endpoint === confirmRecharge ? second : admin;
      const { code, msg, data } = await client.attempt(
        endpoint,
        { reason: '核对', ...input },
        newKey(),
      );
      expect(code, `step ${step}, ${kind}: ${msg}`).toBe(allowed ? 200 : 409);
      outcomes.add(`${kind} ${allowed}`);
      return Object(data).id;
    }

    if (kind === 'recharge') {
      const input = { id: member.id, amount: formatYuan(fen), payMethod: 2, reference: `R${step}` };
      const allowed = model.recharge(member, fen, fen > 5000);
      const id = await agrees(allowed, createRecharge, input);
      if (allowed) ids.recharges.push(id);
    } else if (kind === 'switchMember' || (kind === 'charge' && member.disabled)) {
      member.disabled = !member.disabled;
      await agrees(true, member.disabled ? disableMember : enableMember, { id: member.id });
    } else if (kind === 'charge' || kind === 'push') {
      const index = model.orders.length;
      const day = 1 + (pick % 4);
      const bill = { ...figuresOf(fen, day), operatorId: operatorOf(index) };
      model.bill({ member, day, total: fen, byWallet: kind === 'charge' });
      if (kind === 'charge') await chargeMember(platform, member.id, `O${index}`, bill);
      else {
        const bills = [
          aBill(`O${index}`, { ...figuresOf(fen, day), details: { phone: member.phone } }),
        ];
        await bookBills(platform, { operatorId: bill.operatorId, source: 'feed', bills });
      }
      ids.orders.push(String((await rows('select max(id) from order_keys'))[0]));
    } else if (kind === 'conflict' && order) {
      const id = ids.orders[o]!;
      const bills = [aBill(`O${o}`, { ...figuresOf(fen, order.day), energyWh: step })];
      await bookBills(platform, { operatorId: operatorOf(o), source: 'feed', bills });
      const { conflicts } = await admin.call(getOrder, { id });
      const conflictId = conflicts.find(({ state }) => state === 'waiting')?.id;
      await agrees(model.rebill(order, fen), acceptConflict, { id, conflictId });
    } else if (kind.startsWith('refund') && order) {
      const amount = (kind === 'refund' ? Math.floor(fen / 3) : order.total - order.refunded) || 1;
      const input = { id: ids.orders[o], amount: formatYuan(amount) };
      await agrees(model.refund(order, amount), refundOrder, input);
    } else if (kind === 'approve' && application) {
      await agrees(model.approve(application), approveSubsidies, { ids: [String(a + 1)] });
    } else if (kind === 'reject' && application) {
      await agrees(model.reject(application), rejectSubsidies, { ids: [String(a + 1)] });
    } else if (recharge) {
      const input = { id: ids.recharges[r] };
      if (kind === 'confirm') await agrees(model.confirm(recharge), confirmRecharge, input);
      if (kind === 'reverse') await agrees(model.reverse(recharge), reverseRecharge, input);
      if (kind === 'rejectRecharge') await agrees(model.reject(recharge), rejectRecharge, input);
    }

    expect(
      {
        wallets: await rows(
          'select platform_fen, subsidy_fen, owed_fen from wallets order by member_id',
        ),
        orders: await rows('select status, total_fen, refund_fen from booked_orders order by id'),
        applications: await rows(
          'select status, awarded_fen - withdrawn_fen from subsidies order by id',
        ),
        recharges: await rows('select status from recharges order by id'),
        budgets: await rows('select used_fen from subsidy_rules order by id'),
        problems: await checkLedger(platform.db),
      },
      `step ${step}, ${kind}`,
    ).toEqual({
      wallets: members.map((each) => [each.platform, each.subsidy, each.owed]),
      orders: model.orders.map((each) => [model.statusOf(each), each.total, each.refunded]),
      applications: model.applications.map(({ status, held }) => [status, held]),
      recharges: model.recharges.map(({ status }) => [status]),
      budgets: rules.map((rule) => [model.usedOf(rule)]),
      problems: [],
    });
    if (members.some(({ owed }) => owed > 0)) outcomes.add('owed');
    for (const each of model.orders) outcomes.add(`status ${model.statusOf(each)}`);
  }

  // The long walk is worth something only if it went everywhere.
  if (!onPostgres) return;
  expect(await rows('select distinct kind from ledger_transfers')).toContainEqual([
    'debtRepayment',
  ]);
  const both = ['approve', 'refund', 'reverse', 'confirm'].flatMap((kind) => [
    `${kind} true`,
    `${kind} false`,
  ]);
  expect([...outcomes]).toEqual(
    expect.arrayContaining([
      ...both,
      'conflict true',
      'refundAll true',
      'recharge false',
      'owed',
      'status 6',
      'status 8',
    ]),
  );
}, 120_000);
