import type { ReportPart } from '@evcs/contract/reports';
import { type RawBuilder, sql } from 'kysely';
import { groupColumn, groupKey } from './groups.ts';

/** The parts of a family are summed together, which makes few rows. All six together would make one for each station. */
const families: ReportPart[][] = [
  ['city', 'county'],
  ['operator'],
  ['stationType', 'siteKind', 'equipmentType'],
];

/** A summed row's key in each part. It counts in only those for which it has one. */
export type Keys = Partial<Record<ReportPart, string | null>>;

/** For dividing the rows of `table` in several ways in one pass: what to select as `Keys`, and what to group by. */
export function groupings(
  table: string,
  parts: readonly ReportPart[],
): { keys: RawBuilder<unknown>; sets: RawBuilder<unknown> } {
  const keys = parts.map(
    (part) =>
      sql`case when grouping(${groupColumn(table, part)}) = 0 then ${groupKey(table, part)} end as ${sql.id(part)}`,
  );
  const sets = families
    .map((family) => family.filter((part) => parts.includes(part)))
    .filter((family) => family.length > 0)
    .map((family) => sql`(${sql.join(family.map((part) => groupColumn(table, part)))})`);
  return { keys: sql.join(keys), sets: sql`grouping sets (${sql.join(sets)})` };
}

export function rowsByKey<Row extends Keys>(
  rows: readonly Row[],
  part: ReportPart,
): Map<string, Row[]> {
  return Map.groupBy(
    rows.filter((row) => row[part]),
    (row) => String(row[part]),
  );
}
