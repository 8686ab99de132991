import { equipmentType } from '@evcs/domain/enums';
import { type RawBuilder, sql } from 'kysely';
import { applyChanges, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { columnsOf, type Sums } from '../../../platform/db/sums.ts';

export const assetSums: Sums = {
  table: 'stationAssetSums',
  dimensions: [
    'operatorId',
    'stationId',
    'cityCode',
    'countyCode',
    'stationType',
    'siteKind',
    'equipmentType',
    'day',
  ],
  measures: ['stations', 'equippedStations', 'piles', 'declaredPiles', 'connectors', 'ratedW'],
};

const { dc, ac } = equipmentType.code;

/** A value below zero means that the DC and AC counts contradict the total. Only the total is then used. */
const unstated = sql`declared_piles - coalesce(declared_dc_piles, 0) - coalesce(declared_ac_piles, 0)`;

/** A station's piles and connectors, or the piles that it only declares. A pile without a power counts its connectors'. */
const equipment = sql`
  select type as equipment_type, in_service_on as since, removed_on as until,
    1 as piles, 0 as declared, 0 as connectors, rated_w
  from piles where station_id = stations.id
  union all
  select piles.type, connectors.in_service_on, least(connectors.removed_on, piles.removed_on),
    0, 0, 1, case when piles.rated_w is null then connectors.rated_w end
  from connectors join piles on piles.id = connectors.pile_id
  where connectors.station_id = stations.id and piles.station_id = stations.id
  union all
  select kind, null, null, amount, amount, 0, null from (values
    (${sql.lit(dc)}, case when ${unstated} >= 0 then declared_dc_piles end),
    (${sql.lit(ac)}, case when ${unstated} >= 0 then declared_ac_piles end),
    (null, case when ${unstated} >= 0 then ${unstated} else declared_piles end)
  ) declared (kind, amount)
  where listed_piles = 0 and declared_piles is not null and amount <> 0`;

/** The rows of `station_asset_sums` for some stations. Nothing is in service for longer than its station. */
export const assetChanges = (which: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
  select operator_id, id as station_id, city_code, county_code, type as station_type, site_kind, changes.*
  from stations, lateral (
    with equipment as (${equipment})
    select equipment_type, day, sign * sum(stations) as stations, sign * sum(equipped) as equipped_stations,
      sign * sum(piles) as piles, sign * sum(declared) as declared_piles,
      sign * sum(connectors) as connectors, sign * coalesce(sum(rated_w), 0) as rated_w
    from (
      select *, 0 as stations, 0 as equipped from equipment
      union all select min(equipment_type), null, null, 0, 0, 0, null, 1, 0 from equipment
      union all select equipment_type, null, null, 0, 0, 0, null, 0, 1 from equipment group by 1
    ) assets,
    lateral (values (greatest(since, in_service_on), 1), (least(until, removed_on), -1)) events (day, sign)
    where day is not null and coalesce(least(until, removed_on) > greatest(since, in_service_on), true)
    group by equipment_type, day, sign
  ) changes where ${which})`;

/** The caller holds the lock of the stations' operator. */
export const resumAssets = (tx: Tx, stationIds: ReadonlySet<number>): Promise<void> =>
  applyChanges(
    tx,
    sql`delete from station_asset_sums where ${isAnyOf('stationId', stationIds)}`,
    sql`insert into station_asset_sums (${columnsOf(assetSums)})
      select ${columnsOf(assetSums)} from ${assetChanges(isAnyOf('stations.id', stationIds))} fresh`,
  );
