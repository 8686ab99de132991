import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { records } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { QualityFinding } from './finding-kinds.ts';

/** A sender can make up fields without end. Past this many a day, no new extra field is listed. */
const maxRowsPerDay = 200;

const cut = (text: string, length: number) => text.slice(0, length).toWellFormed();

/** Counts each finding under its kind and field, and keeps the latest as the example. */
export async function recordFindings(
  db: Db,
  operatorId: string,
  findings: readonly QualityFinding[],
  now: Date,
): Promise<void> {
  if (findings.length === 0) return;
  const day = dayOf(now);
  const rows = new Map<string, Row<'findingCounters'>>();
  for (const { kind, example, ...finding } of findings) {
    const field = cut(finding.field, 64);
    const key = `${kind} ${field}`;
    const count = (rows.get(key)?.count ?? 0) + 1;
    if (count === 1 && kind === 'extraField' && rows.size >= maxRowsPerDay) continue;
    const shown = cut(example, 200);
    rows.set(key, { operatorId, day, kind, field, count, example: shown, lastSeenAt: now });
  }

  // Rows are written in the order of their keys, so that two servers cannot deadlock.
  await sql`
    with known as (
      select kind, field from finding_counters where operator_id = ${operatorId} and day = ${day}
    )
    insert into finding_counters as stored
    select * from ${records('findingCounters', [...rows.values()])} given
    where kind <> 'extraField' or (kind, field) in (table known)
      or (select count(*) from known) < ${maxRowsPerDay}
    order by kind, field
    on conflict (operator_id, day, kind, field) do update set
      count = stored.count + excluded.count,
      example = excluded.example,
      last_seen_at = excluded.last_seen_at`.execute(db);
}
