import type { Text } from '@evcs/domain/text';
import type { Tx } from '../../platform/db/db.ts';
import { insertNew } from './insert-new.ts';

export interface LogEntry {
  at: Date;
  /** An `orderLogEvent` code. */
  event: number;
  note?: Text;
  actor?: string;
  reason?: string;
}

/** An operator's start or stop result is logged once, however often it comes. */
export const writeLog = (
  tx: Tx,
  entries: readonly (LogEntry & { orderId: number })[],
): Promise<void> =>
  insertNew(
    tx,
    'orderLog',
    entries.map(({ orderId, at, event, note, actor, reason }) => ({
      orderId,
      at,
      event,
      note,
      actor,
      reason,
    })),
  );
