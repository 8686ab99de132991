import { subsidyStatus } from '@evcs/domain/enums';
import type { Updateable } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { keyOf } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import type { AwardLimits } from './tables.ts';

const { applying, approved, rejected } = subsidyStatus.code;

export type Application = Row<'subsidies'>;

interface Decision {
  at: Date;
  username?: string | null;
}

const decided = ({ at, username }: Decision) => ({ decidedAt: at, decidedBy: username });

/** Returns the applications, oldest order first. */
export async function requireApplications(db: Db, ids: readonly string[]) {
  const keys = new Set(ids.map(keyOf));
  const found = await db
    .selectFrom('subsidies')
    .innerJoin('orderKeys', 'orderKeys.id', 'subsidies.orderId')
    .selectAll('subsidies')
    .select('orderNo')
    .where(isAnyOf('subsidies.id', keys))
    .orderBy('endedAt')
    .orderBy('subsidies.id')
    .execute();
  if (found.length < keys.size) throw notFound();
  return found;
}

/** Returns the order's subsidies that were paid and have not been wholly withdrawn. */
export const findHeld = (db: Db, orderId: number): Promise<Application[]> =>
  db
    .selectFrom('subsidies')
    .selectAll()
    .where('orderId', '=', orderId)
    .whereRef('awardedFen', '>', 'withdrawnFen')
    .orderBy('id')
    .execute();

async function change(
  tx: Tx,
  { id, ruleId }: Application,
  changes: Updateable<Tables['subsidies']>,
  usedFen = 0,
): Promise<void> {
  await tx.updateTable('subsidies').set(changes).where('id', '=', id).execute();
  if (usedFen === 0) return;
  await tx
    .updateTable('subsidyRules')
    .set((eb) => ({ usedFen: eb('usedFen', '+', usedFen) }))
    .where('id', '=', ruleId)
    .execute();
}

export const markApproved = (
  tx: Tx,
  application: Application,
  award: { awardedFen: number; limits: AwardLimits },
  decision: Decision,
) =>
  change(tx, application, { status: approved, ...award, ...decided(decision) }, award.awardedFen);

export const markRejected = (tx: Tx, application: Application, reason: string, by: Decision) =>
  change(tx, application, { status: rejected, reason, ...decided(by) });

/** What is withdrawn returns to the budget. */
export const markWithdrawn = (tx: Tx, application: Application, fen: number) =>
  change(tx, application, { withdrawnFen: application.withdrawnFen + fen }, -fen);

/** Ends an order's applications: the pending ones are rejected. */
export async function closeApplications(
  tx: Tx,
  orderId: number,
  closedBy: Application['closedBy'],
  decision: Decision,
): Promise<void> {
  const open = tx
    .updateTable('subsidies')
    .where('orderId', '=', orderId)
    .where('closedBy', 'is', null);
  await open.set({ closedBy }).where('status', '=', approved).execute();
  await open
    .set({ closedBy, status: rejected, ...decided(decision) })
    .where('status', '=', applying)
    .execute();
}
