import type { ReportPart } from '@evcs/contract/reports';
import { equipmentType } from '@evcs/domain/enums';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, equals, inScope } from '../../platform/db/conditions.ts';
import { groupKey } from './groups.ts';
import type { Reader } from './reader.ts';
import type { Cohort } from './timeline.ts';
import type { UsageFilters } from './usage-rows.ts';
import type { Window } from './windows.ts';

const { dc, ac } = equipmentType.code;

/** Below zero, a station's DC and AC counts contradict its total, and only the total is believed. */
const unstated = sql`declared_piles - coalesce(declared_dc_piles, 0) - coalesce(declared_ac_piles, 0)`;

/** Every pile and connector, and the piles that stations only declare. A pile without a power counts its connectors'. */
const equipment = sql`
  select station_id, type as equipment_type, in_service_on as since, removed_on as until,
    1 as piles, 0 as declared, 0 as connectors, rated_w
  from piles
  union all
  select connectors.station_id, piles.type, connectors.in_service_on, least(connectors.removed_on, piles.removed_on),
    0, 0, 1, case when piles.rated_w is null then connectors.rated_w end
  from connectors join piles on piles.id = connectors.pile_id
  union all
  select id, kind, null, null, amount, amount, 0, null from stations, lateral (values
    (${sql.lit(dc)}, case when ${unstated} >= 0 then declared_dc_piles end),
    (${sql.lit(ac)}, case when ${unstated} >= 0 then declared_ac_piles end),
    (null, case when ${unstated} >= 0 then ${unstated} else declared_piles end)
  ) declared (kind, amount)
  where listed_piles = 0 and declared_piles is not null and amount <> 0`;

/**
 * The assets of each group, summed by the days on which they entered and left service. One pass
 * serves every grouping and every date. What was built before the first window is one cohort.
 */
export async function readCohorts(
  { db, viewer, now }: Reader,
  filters: UsageFilters,
  parts: readonly ReportPart[],
  windows: readonly Window[],
): Promise<(Cohort & { part: ReportPart })[]> {
  // For the rest of the caller's snapshot. Compiling the query, or spilling it to disk, doubles its time.
  await sql`select set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`.execute(
    db,
  );
  // A window that has not begun shows what stands now.
  const eve = dayOf(new Date(Math.min(now().getTime(), ...windows.map(({ from }) => from)) - 1));
  const isOfKind = equals('equipmentType', filters.equipmentType);
  const chosen = sql`(
    select id, operator_id, city_code, county_code, type as station_type, site_kind, in_service_on, removed_on
    from stations where ${allOf(
      inScope('stations', viewer.scope, filters),
      equals('stations.type', filters.stationType),
      equals('stations.siteKind', filters.siteKind),
    )}) chosen`;
  const keys = sql.join(
    parts.map((part) => sql`${groupKey('placed', part)} as ${sql.id(`${part}Key`)}`),
  );
  const sums = parts.map(
    (part) => sql`
      select ${sql.lit(part)} as part, ${sql.id(`${part}Key`)} as key, since, until,
        sum(stations) as stations, sum(piles) as piles, sum(declared) as declared_piles,
        sum(connectors) as connectors, coalesce(sum(rated_w), 0) as rated_w
      from assets ${part === 'equipmentType' ? sql`where stations = 0` : sql``}
      group by 2, 3, 4`,
  );
  const byKeys = sql.join(parts.map((part) => sql.id(`${part}Key`)));
  const { rows } = await sql<Cohort & { part: ReportPart }>`
    with assets as (
      select ${keys}, greatest(since, in_service_on, ${eve}::date) as since, least(until, removed_on) as until,
        0 as stations, sum(piles) as piles, sum(declared) as declared, sum(connectors) as connectors,
        sum(rated_w) as rated_w
      from (
        select * from (${equipment}) equipment join ${chosen} on id = station_id where ${allOf(isOfKind)}
      ) placed
      group by ${byKeys}, ${sql.lit(parts.length + 1)}, ${sql.lit(parts.length + 2)}
      union all
      select ${keys}, greatest(in_service_on, ${eve}::date), removed_on, 1, 0, 0, 0, 0
      from (select *, null as equipment_type from ${chosen}) placed
      where ${allOf(isOfKind && sql`id in (select station_id from (${equipment}) equipment where ${isOfKind})`)}
    )
    ${sql.join(sums, sql` union all `)}`.execute(db);
  return rows.filter(({ since, until }) => until === null || until > since);
}
