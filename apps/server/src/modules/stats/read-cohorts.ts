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

/**
 * The assets of each group, summed by the days on which they entered and left service. One pass
 * serves every grouping and every date. What was built before the first window is one cohort.
 */
export async function readCohorts(
  { db, viewer }: Reader,
  filters: UsageFilters,
  parts: readonly ReportPart[],
  windows: readonly Window[],
): Promise<(Cohort & { part: ReportPart })[]> {
  const eve = dayOf(new Date(Math.min(...windows.map(({ from }) => from)) - 1));
  const isOfKind = allOf(equals('kind', filters.equipmentType));
  const sums = parts.map(
    (part) => sql`
      select ${sql.lit(part)} as part, ${groupKey('assets', part)} as key, since, until,
        sum(stations) as stations, sum(piles) as piles, sum(declared_piles) as declared_piles,
        sum(connectors) as connectors, sum(rated_w) as rated_w
      from assets where ${part === 'equipmentType' ? sql`stations = 0 and` : sql``}
        (until is null or until > since)
      group by 2, 3, 4`,
  );
  const { rows } = await sql<Cohort & { part: ReportPart }>`
    with chosen as (
      select id, operator_id, city_code, county_code, type as station_type, site_kind, removed_on,
        in_service_on, listed_piles, declared_piles, declared_dc_piles, declared_ac_piles
      from stations where ${allOf(
        inScope('stations', viewer.scope, filters),
        equals('stations.type', filters.stationType),
        equals('stations.siteKind', filters.siteKind),
      )}
    ), equipment as (
      select * from (
        select station_id, type as kind, greatest(in_service_on, ${eve}::date) as since, removed_on as until,
          count(*) as piles, 0 as declared_piles, 0 as connectors, coalesce(sum(rated_w), 0)::bigint as rated_w
        from piles where ${atChosen('piles')} group by 1, 2, 3, 4
        union all
        -- A pile without a power counts its connectors'.
        select piles.station_id, piles.type, greatest(connectors.in_service_on, ${eve}::date),
          least(connectors.removed_on, piles.removed_on), 0, 0, count(*),
          coalesce(sum(connectors.rated_w) filter (where piles.rated_w is null), 0)::bigint
        from connectors join piles on piles.id = connectors.pile_id
        where ${atChosen('connectors')} group by 1, 2, 3, 4
        union all
        select id, kind, null, null, amount, amount, 0, 0 from chosen, lateral (values
          (${sql.lit(dc)}, declared_dc_piles), (${sql.lit(ac)}, declared_ac_piles),
          (null, declared_piles - coalesce(declared_dc_piles, 0) - coalesce(declared_ac_piles, 0))
        ) declared (kind, amount)
        where listed_piles = 0 and declared_piles is not null and amount <> 0
      ) every_kind where ${isOfKind}
    ), assets as (
      select operator_id, city_code, county_code, station_type, site_kind, kind as equipment_type,
        greatest(since, in_service_on, ${eve}::date) as since, least(until, removed_on) as until,
        0 as stations, piles, equipment.declared_piles, connectors, rated_w
      from equipment join chosen on chosen.id = equipment.station_id
      union all
      select operator_id, city_code, county_code, station_type, site_kind, null,
        greatest(in_service_on, ${eve}::date), removed_on, 1, 0, 0, 0, 0
      from chosen
      ${filters.equipmentType === undefined ? sql`` : sql`where id in (select station_id from equipment)`}
    )
    ${sql.join(sums, sql` union all `)}`.execute(db);
  return rows;

  /** Spares a narrow question the rest of the province's equipment. */
  function atChosen(table: string) {
    const isNarrow =
      viewer.scope.kind !== 'everything' ||
      (filters.cityCode ?? filters.countyCode ?? filters.operatorId);
    return isNarrow ? sql`${sql.ref(`${table}.stationId`)} in (select id from chosen)` : sql`true`;
  }
}
