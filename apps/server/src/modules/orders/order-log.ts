import { orderLogEvent, orderStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { applyChanges, type Change, inserting, unlessKnown } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { StoredOrder } from './tables.ts';

export interface LogEntry {
  at: Date;
  /** An `orderLogEvent` code. */
  event: number;
  note?: Text | null;
  actor?: string | null;
  reason?: string | null;
}

type Entries = readonly (LogEntry & { orderId: number })[];

/** An operator's start or stop result is logged once, however often it comes. */
export const logging = (entries: Entries): Change =>
  inserting(
    'orderLog',
    entries.map(({ orderId, at, event, note, actor, reason }) => ({
      orderId,
      at,
      event,
      note,
      actor,
      reason,
    })),
    unlessKnown,
  );

export const writeLog = (tx: Tx, entries: Entries): Promise<void> =>
  applyChanges(tx, logging(entries));

const { billReceived, billHeld, billCorrected, settled, subsidyApplied } = orderLogEvent.code;

/**
 * Returns an order's log: the entries that were written, and those that are implied by its bill and so
 * need no rows.
 */
export async function readLog(
  db: Db,
  { id, billedAt: at, status }: StoredOrder,
): Promise<{ written: LogEntry[]; implied: LogEntry[] }> {
  const written = await db
    .selectFrom('orderLog')
    .select(['at', 'event', 'note', 'actor', 'reason'])
    .where('orderId', '=', id)
    .orderBy('id')
    .execute();
  if (!at) return { written, implied: [] };

  const events = written.map(({ event }) => event);
  const lastBill = events.findLastIndex((event) =>
    [billReceived, billHeld, billCorrected].includes(event),
  );
  const implied = lastBill < 0 ? [{ at, event: billReceived }] : [];
  if (status >= orderStatus.code.settled && !events.includes(settled, lastBill + 1)) {
    implied.push({ at, event: settled });
  }
  return { written, implied };
}

/**
 * Sorts by time. The entry for a bill's arrival is written late, if at all, so it is placed before the
 * entries that its booking wrote.
 */
export function inOrder(entries: readonly LogEntry[]): LogEntry[] {
  const sorted = entries.toSorted((a, b) => a.at.getTime() - b.at.getTime());
  const arrival = sorted.findIndex(({ event }) => event === billReceived);
  const booking = sorted.findIndex(({ event }) => event === settled || event === subsidyApplied);
  if (booking >= 0 && booking < arrival) sorted.splice(booking, 0, ...sorted.splice(arrival, 1));
  return sorted;
}
