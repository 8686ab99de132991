import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { createRecharge } from '@evcs/contract/recharges';
import { rechargeStatus } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import { sql, type Updateable } from 'kysely';
import type { ActorContext } from '../../platform/audit.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { badField, conflict, notFound } from '../../platform/refusal.ts';
import { moveMoney, readWallets, transferOriginOf } from '../ledger/index.ts';

const { pending, credited, rejected, reversed } = rechargeStatus.code;

export type NewRecharge = Omit<ParsedInputOf<typeof createRecharge>, 'id'>;

export const requireRecharge = (db: Db, id: string): Promise<Row<'recharges'>> =>
  db.selectFrom('recharges').selectAll().where(hasId('id', id)).executeTakeFirstOrThrow(notFound);

/** Changes a recharge that has the status `from`, and otherwise says what it has. */
async function advance(tx: Tx, id: string, from: number, to: Updateable<Tables['recharges']>) {
  const changed = await tx
    .updateTable('recharges')
    .set(to)
    .where(hasId('id', id))
    .where('status', '=', from)
    .returningAll()
    .executeTakeFirst();
  if (changed) return changed;
  const { zh, en } = rechargeStatus.label((await requireRecharge(tx, id)).status);
  throw conflict({
    zh: `这笔充值的状态是“${zh}”，不能执行此操作`,
    en: `This cannot be done to a recharge whose status is “${en}”`,
  });
}

const credit = (
  tx: Tx,
  { id, memberId, amountFen, note }: Row<'recharges'>,
  context: ActorContext,
) =>
  moveMoney(
    tx,
    { kind: 'recharge', memberId, rechargeId: id, ...transferOriginOf(context, note) },
    { received: -amountFen, platform: amountFen },
  );

/** Matches a reference whatever its spaces, case or width. Stored references already have the usual width. */
export const hasReference = (reference: string) =>
  sql<boolean>`reference_key(reference) = reference_key(${reference.normalize('NFKC')})`;

/**
 * Whether a recharge in one of these statuses has the reference. The answer holds until the transaction
 * ends. A unique index cannot do this, because release 3.2.0 stored references that differ only in spaces.
 */
async function isReferenceTaken(tx: Tx, reference: string, statuses: number[]): Promise<boolean> {
  await sql`select pg_advisory_xact_lock(hashtext('evcs references'), hashtext(reference_key(${reference})))`.execute(
    tx,
  );
  const taken = await tx
    .selectFrom('recharges')
    .select('id')
    .where(hasReference(reference))
    .where('status', 'in', statuses)
    .executeTakeFirst();
  return taken !== undefined;
}

export async function storeRecharge(
  tx: Tx,
  context: ActorContext,
  { amount, ...fields }: NewRecharge & { memberId: number },
  confirmAboveFen: number,
): Promise<Row<'recharges'>> {
  if (await isReferenceTaken(tx, fields.reference, [pending, credited])) {
    const text = { zh: '该流水号已登记过', en: 'This reference has already been recorded' };
    throw badField('reference', text, codes.conflict);
  }
  const recharge = await tx
    .insertInto('recharges')
    .values({
      ...fields,
      amountFen: amount,
      status: amount > confirmAboveFen ? pending : credited,
      createdAt: context.now(),
      createdBy: context.actor.username,
      creatorId: context.actor.accountId,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  if (recharge.status === credited) await credit(tx, recharge, context);
  return recharge;
}

const decision = ({ actor, now }: ActorContext) => ({
  decidedAt: now(),
  decidedBy: actor.username,
});

export async function markConfirmed(tx: Tx, context: ActorContext, id: string): Promise<void> {
  const { reference, status } = await requireRecharge(tx, id);
  if (status === pending && (await isReferenceTaken(tx, reference, [credited]))) {
    throw conflict({
      zh: '流水号相同的另一笔充值已入账，请驳回这一笔',
      en: 'Another recharge with this reference has been credited, so reject this one',
    });
  }
  const recharge = await advance(tx, id, pending, { status: credited, ...decision(context) });
  if (recharge.creatorId === context.actor.accountId) {
    throw conflict({
      zh: '这笔充值由您登记，须由另一人确认',
      en: 'You recorded this recharge, so a second person must confirm it',
    });
  }
  await credit(tx, recharge, context);
}

export async function markRejected(tx: Tx, context: ActorContext, id: string, reason: string) {
  await advance(tx, id, pending, { status: rejected, reason, ...decision(context) });
}

/**
 * How much of a recharge is still unspent. The oldest money is spent first, so recharges that were
 * credited later do not count.
 */
async function findUnspent(tx: Tx, { id, memberId }: Row<'recharges'>): Promise<number> {
  const { platformFen } = await readWallets(tx, memberId);
  const { rows } = await sql<{ laterFen: number }>`
    select coalesce(sum(amount_fen), 0)::bigint as later_fen
    from ledger_transfers transfers join recharges on recharges.id = recharge_id
    where transfers.member_id = ${memberId} and status = ${credited} and transfers.id > (
      select min(id) from ledger_transfers where member_id = ${memberId} and recharge_id = ${id}
    )`.execute(tx);
  return Math.max(0, platformFen - (rows[0]?.laterFen ?? 0));
}

export async function markReversed(tx: Tx, context: ActorContext, id: string, reason: string) {
  const recharge = await advance(tx, id, credited, {
    status: reversed,
    reason,
    reversedAt: context.now(),
    reversedBy: context.actor.username,
  });
  const { memberId, amountFen } = recharge;
  const unspentFen = await findUnspent(tx, recharge);
  if (unspentFen < amountFen) {
    const left = formatYuan(unspentFen);
    throw conflict({
      zh: `这笔充值已被使用，只剩 ${left} 元，不能冲正`,
      en: `This recharge has been spent: only ¥${left} of it is left`,
    });
  }
  await moveMoney(
    tx,
    {
      kind: 'rechargeReversal',
      memberId,
      rechargeId: recharge.id,
      ...transferOriginOf(context, reason),
    },
    { platform: -amountFen, received: amountFen },
  );
}
