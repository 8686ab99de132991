import { interfaceLabels } from '@evcs/domain/messages';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { records } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { hasFailed, type MessageEntry } from './message-entry.ts';

export async function countMessages(
  db: Db,
  entries: readonly (MessageEntry & { operatorId: string })[],
): Promise<void> {
  if (entries.length === 0) return;
  const rows = new Map<string, Row<'feedCounters'>>();
  for (const entry of entries) {
    const { operatorId, direction, at } = entry;
    const day = dayOf(at);
    const name = interfaceLabels.has(entry.name) ? entry.name : 'unknown';
    const key = `${operatorId} ${day} ${direction} ${name}`;
    const row = rows.get(key) ?? {
      operatorId,
      day,
      direction,
      interface: name,
      received: 0,
      refused: 0,
      held: 0,
      booked: 0,
      lastSuccessAt: null,
    };
    rows.set(key, row);
    row.received += 1;
    row.held += entry.held ?? 0;
    row.booked += entry.booked ?? 0;
    if (hasFailed(entry)) row.refused += 1;
    else if (!row.lastSuccessAt || at > row.lastSuccessAt) row.lastSuccessAt = at;
  }

  // Rows are written in the order of their keys, so that two servers cannot deadlock.
  await sql`
    insert into feed_counters as stored
    select * from ${records('feedCounters', [...rows.values()])} order by 1, 2, 3, 4
    on conflict (operator_id, day, direction, interface) do update set
      received = stored.received + excluded.received,
      refused = stored.refused + excluded.refused,
      held = stored.held + excluded.held,
      booked = stored.booked + excluded.booked,
      last_success_at = greatest(stored.last_success_at, excluded.last_success_at)`.execute(db);
}
