import { carType } from '@evcs/domain/enums';
import { addDays, dayMs, dayOf } from '@evcs/domain/time';
import { addMember, addMemberCar, changeMember } from '../../modules/members/index.ts';
import { bookBills, openCharge, refund } from '../../modules/orders/index.ts';
import {
  approveApplications,
  creditRecharge,
  markRejected,
  recordRecharge,
  rejectApplications,
  undoRecharge,
} from '../../modules/payments/index.ts';
import { addRule } from '../../modules/subsidies/index.ts';
import type { ActorContext } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { type DemoRun, toBill } from '../book-charges.ts';
import { logCharges } from '../status-history.ts';
import { memberCharges } from '../world/member-charges.ts';
import { subsidyRules } from './subsidy-rules.ts';

const memberCount = 24;
/** These members charge: the first has too little money, and the last pays its operator. */
const chargingMembers = 10;

const numbered = (index: number) => String(index + 1).padStart(3, '0');
const phoneOf = (index: number) => `10000000${numbered(index)}`;

const clerkAt = async (tx: Tx, at: Date, username = 'finance'): Promise<ActorContext> => ({
  actor: await tx
    .selectFrom('accounts')
    .select(['id as accountId', 'username'])
    .where('username', '=', username)
    .executeTakeFirstOrThrow(),
  now: () => at,
});

async function addMembers(tx: Tx, { config, province, now }: Services, since: Date) {
  const context = { ...(await clerkAt(tx, since)), config };
  const recharge = (id: string, amount: number, reference: string, at = since) =>
    recordRecharge(
      tx,
      { ...context, now: () => at },
      { id, amount, payMethod: 1 + (Number(id) % 3), reference },
    );
  const ids = [];
  for (let index = 0; index < memberCount; index++) {
    const number = numbered(index);
    const joinedAt = new Date(since.getTime() - index * dayMs);
    const isFleet = index % 8 === 3;
    const fields = { name: `演示会员 ${number}`, phone: phoneOf(index), level: 1 + (index % 5) };
    const id = await addMember(tx, { ...fields, keyCustomer: Number(isFleet) }, joinedAt);
    const type = isFleet ? carType.code.taxi : carType.code.private;
    await addMemberCar(tx, { id, plate: `示AD00${number}`, vin: `LDEM0000000000${number}`, type });
    await recharge(id, index === 0 ? 3000 : 20_000 + 10_000 * (index % 7), `DEMO-${number}`);
    ids.push(id);
  }

  const [pending = '', confirmed = '', rejected = '', reversed = '', disabled = ''] = ids.slice(-5);
  const yesterday = new Date(now().getTime() - dayMs);
  const second = await clerkAt(tx, yesterday, 'admin');
  const large = (config.EVCS_CONFIRM_ABOVE_YUAN + 3000) * 100;
  await recharge(pending, large, 'DEMO-A', yesterday);
  await creditRecharge(tx, second, await recharge(confirmed, large, 'DEMO-B', yesterday));
  await markRejected(
    tx,
    second,
    await recharge(rejected, large, 'DEMO-C', yesterday),
    '【示例】款项未到账',
  );
  await undoRecharge(
    tx,
    second,
    await recharge(reversed, 50_000, 'DEMO-D', yesterday),
    '【示例】记错会员',
  );
  await changeMember(tx, disabled, { disabled: true });

  const dates = { from: dayOf(since), to: addDays(dayOf(now()), 180), cityCodes: [] };
  for (const rule of subsidyRules) await addRule(tx, province, { ...rule, ...dates }, since);
  return ids;
}

/** Decides an older order's subsidy applications as staff would have, and refunds a few orders. */
async function review(tx: Tx, orderId: number, index: number, totalFen: number, at: Date) {
  const reviewer = { ...(await clerkAt(tx, at)), language: 'zh' } as const;
  const found = await tx
    .selectFrom('subsidies')
    .select('id')
    .where('orderId', '=', orderId)
    .execute();
  const ids = found.map(({ id }) => String(id));
  if (ids.length > 0 && index % 7 === 6) {
    await rejectApplications(tx, reviewer, { ids, reason: '【示例】不符合活动条件' });
  } else if (ids.length > 0) await approveApplications(tx, reviewer, ids);
  if (index % 6 === 2) {
    const amount = index === 8 ? totalFen : 1000;
    await refund(tx, reviewer, { id: String(orderId), amount, reason: '【示例】充电中断' });
  }
}

/**
 * Generated members, with some of everything that their money does. Does nothing once there are members.
 * Their charges are the world's own, which the history leaves for this to book.
 */
export async function seedMembers(run: DemoRun): Promise<void> {
  const { services, world } = run;
  const { db, config } = services;
  if (await db.selectFrom('members').select('id').limit(1).executeTakeFirst()) return;
  const charges = memberCharges(world, config.EVCS_DEMO_DAYS);
  const since = new Date((charges[0]?.startedAt ?? services.now()).getTime() - dayMs);
  const members = await transact(db, (tx) => addMembers(tx, services, since));

  for (const [index, charge] of charges.entries()) {
    const turn = index % chargingMembers;
    const member = members[turn];
    if (!member) return;
    const { orderNo, station, connector, startedAt, endedAt } = charge;
    const operatorId = station.operator.id;
    const start = { operatorId, connectorCode: connector.code, member, orderNo };
    const orderId =
      turn < chargingMembers - 1 &&
      (await transact(db, async (tx) =>
        openCharge(tx, await clerkAt(tx, startedAt, 'admin'), start),
      ));
    const bill = { ...toBill(charge), details: { phone: phoneOf(turn) } };
    await bookBills(
      { db, now: () => endedAt },
      {
        operatorId,
        source: 'feed',
        bills: [bill],
        onStored: (tx) => logCharges(tx, run, station.operator, [charge]),
      },
    );
    if (orderId && turn > 0 && index < 2 * chargingMembers) {
      await transact(db, (tx) => review(tx, orderId, index, bill.totalFen ?? 0, endedAt));
    }
  }
}
