import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { records } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { type QualityFinding, unreadKinds } from './finding-kinds.ts';

/** A sender can make up fields without end. Past this many a day, no new extra field is listed. */
const maxRowsPerDay = 200;

const cut = (text: string, length: number) => text.slice(0, length).toWellFormed();

interface FindingsOfOperator {
  operatorId: string;
  findings: readonly QualityFinding[];
  at: Date;
}

function rowsOf({ operatorId, findings, at }: FindingsOfOperator): Row<'findingCounters'>[] {
  const day = dayOf(at);
  const rows = new Map<string, Row<'findingCounters'>>();
  for (const finding of findings) {
    const { kind, field, example } = finding;
    const isByInterface = kind === 'otherDialect' || unreadKinds.includes(kind);
    const name = (isByInterface && finding.interface) || '';
    const kept = cut(field, 64);
    const key = `${kind} ${name} ${kept}`;
    const count = (rows.get(key)?.count ?? 0) + 1;
    if (count === 1 && kind === 'extraField' && rows.size >= maxRowsPerDay) continue;
    rows.set(key, {
      operatorId,
      day,
      kind,
      field: kept,
      interface: name,
      count,
      example: cut(example, 200),
      lastSeenAt: at,
    });
  }
  return [...rows.values()];
}

/** Counts several operators' findings in one statement, and keeps the latest of each as its example. */
export async function countFindings(db: Db, found: readonly FindingsOfOperator[]): Promise<void> {
  const rows = found.flatMap((each) => (each.findings.length > 0 ? rowsOf(each) : []));
  if (rows.length === 0) return;

  // Rows are written in the order of their keys, so that two servers cannot deadlock.
  await sql`
    insert into finding_counters as stored
    select * from ${records('findingCounters', rows)} given
    where kind <> 'extraField' or (
      select count(*) < ${maxRowsPerDay}
        or bool_or((kind, field, interface) = (given.kind, given.field, given.interface))
      from finding_counters where operator_id = given.operator_id and day = given.day
    )
    order by operator_id, day, kind, field, interface
    on conflict (operator_id, day, kind, field, interface) do update set
      count = stored.count + excluded.count,
      example = excluded.example,
      last_seen_at = excluded.last_seen_at`.execute(db);
}

export const recordFindings = (
  db: Db,
  operatorId: string,
  findings: readonly QualityFinding[],
  at: Date,
): Promise<void> => countFindings(db, [{ operatorId, findings, at }]);

/** These kinds may be one dialect's habit and another's fault. */
const habitKinds: QualityFinding['kind'][] = [
  'interfaceName',
  'fieldName',
  'wrapping',
  'numberAsText',
  'extraDecimals',
];

/** Call this when a link's dialect changes. A finding that still holds comes back with the next message. */
export async function forgetHabits(db: Db, operatorId: string): Promise<void> {
  await db
    .deleteFrom('findingCounters')
    .where('operatorId', '=', operatorId)
    .where('kind', 'in', habitKinds)
    .execute();
}
