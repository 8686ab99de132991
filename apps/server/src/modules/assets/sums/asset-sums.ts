import { equipmentType } from '@evcs/domain/enums';
import { type RawBuilder, sql } from 'kysely';
import { applyChanges, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { columnsOf, type Sums } from '../../../platform/db/sums.ts';
import { highPowerW } from '@evcs/domain/targets';

export const assetSums: Sums = {
  table: 'stationAssetSums',
  dimensions: [
    'operatorId',
    'stationId',
    'cityCode',
    'countyCode',
    'stationType',
    'siteKind',
    'ownerId',
    'equipmentType',
    'day',
  ],
  measures: [
    'stations',
    'equippedStations',
    'piles',
    'declaredPiles',
    'connectors',
    'ratedW',
    'addedStations',
    'addedEquippedStations',
    'addedPiles',
    'stationsWithoutPiles',
    'pilesWithoutPower',
    'highPowerConnectors',
  ],
};

const { dc, ac } = equipmentType.code;

/** A value below zero means that the DC and AC counts contradict the total. Only the total is then used. */
const unstated = sql`declared_piles - coalesce(declared_dc_piles, 0) - coalesce(declared_ac_piles, 0)`;

const place = sql`operator_id, station_id, city_code, county_code, station_type, site_kind, owner_id`;
const ownPlace = sql`operator_id, station_id, city_code, county_code, station_type, site_kind, nullif(owner_id, operator_id) as owner_id`;

/** Whether a stretch is the first in its asset's life. One that follows a move or a closure adds nothing new. */
const isFirst = (view: string, key: string) => sql`(is_first or not exists (
  select from ${sql.table(view)} earlier where ${sql.ref(`earlier.${key}`)} = ${sql.ref(`own.${key}`)} and earlier.since < own.since))`;

/**
 * The rows of `station_asset_sums` for some stations, or for all: what entered service on a day, and what
 * left it. A pile without a power counts its connectors', and a pile's only connector without one has the pile's.
 * Declared piles count on the days without a listed one.
 */
export function assetEvents(stationIds?: ReadonlySet<number>): RawBuilder<unknown> {
  const which = stationIds ? isAnyOf('stationId', stationIds) : sql`true`;
  return sql`(
    with station as (
      select ${ownPlace}, declared_piles, declared_dc_piles, declared_ac_piles, since, until,
        ${isFirst('stationService', 'stationId')} as is_new from station_service own where ${which}
    ), unlisted as (
      select * from station, unnest(datemultirange(daterange(since, until)) - coalesce((
        select range_agg(daterange(greatest(period.since, in_service_on), period.until))
        from pile_periods period join piles on piles.id = asset_id
        where period.station_id = station.station_id and ended is null and period.until > in_service_on
      ), '{}')) days
    ), equipment as (
      select ${ownPlace}, equipment_type, since, until, 1 as piles, 0 as declared, 0 as connectors, rated_w,
        ${isFirst('pileService', 'pileId')}::integer as added,
        (rated_w is null and not exists (
          select from connectors join connector_periods period on asset_id = connectors.id
          where pile_id = own.pile_id and period.rated_w is not null and period.since < own.until and period.until > own.since
        ))::integer as unrated, 0 as high_power
      from pile_service own where ${which}
      union all
      select ${ownPlace}, equipment_type, since, until, 0, 0, 1, case when pile_w is null then rated_w end, 0, 0,
        case when rated_w is not null then rated_w >= ${sql.lit(highPowerW)} when pile_w >= ${sql.lit(highPowerW)} then not exists (
          select from connectors where pile_id = own.pile_id and id <> own.connector_id) else false end::integer
      from connector_service own where ${which}
      union all
      select ${place}, kind, lower(days), upper(days), amount, amount, 0, null,
        case when is_new and lower(days) = since then amount else 0 end, amount, 0
      from unlisted, lateral (values
        (${sql.lit(dc)}, case when ${unstated} >= 0 then declared_dc_piles end),
        (${sql.lit(ac)}, case when ${unstated} >= 0 then declared_ac_piles end),
        (null, case when ${unstated} >= 0 then ${unstated} else declared_piles end)
      ) declared (kind, amount)
      where declared_piles is not null and amount <> 0
    ), kinds as (
      select station_id, min(equipment_type) as kind from equipment group by 1
    ), stretches as (
      select *, 0 as stations, 0 as equipped, 0 as added_stations, 0 as added_equipped, 0 as uncounted from equipment
      union all
      -- A station is counted under one kind of pile that it has, so that it makes no group of its own.
      select ${place}, kind, since, until, 0, 0, 0, null, 0, 0, 0, 1, 0, is_new::integer, 0, 0
      from station left join kinds using (station_id)
      union all
      select ${place}, kind, lower(days), upper(days), 0, 0, 0, null, 0, 0, 0, 0, 0, 0, 0, 1
      from unlisted left join kinds using (station_id) where declared_piles is null
      union all
      select ${place}, equipment_type, lower(days), upper(days), 0, 0, 0, null, 0, 0, 0, 0, 1, 0, (lower(days) = first_day)::integer, 0
      from (
        select ${place}, equipment_type, range_agg(daterange(since, until)) as all_days,
          min(min(since)) over (partition by station_id, equipment_type) as first_day
        from equipment group by ${place}, equipment_type
      ) equipped, unnest(all_days) days
    )
    select ${place}, equipment_type, day, sum(sign * stations) as stations, sum(sign * equipped) as equipped_stations,
      sum(sign * piles) as piles, sum(sign * declared) as declared_piles, sum(sign * connectors) as connectors,
      coalesce(sum(sign * rated_w), 0) as rated_w, sum(starts * added_stations) as added_stations,
      sum(starts * added_equipped) as added_equipped_stations, sum(starts * added) as added_piles,
      sum(sign * uncounted) as stations_without_piles, sum(sign * unrated) as piles_without_power,
      sum(sign * high_power) as high_power_connectors
    from stretches, lateral (values (since, 1, 1), (until, -1, 0)) events (day, sign, starts)
    where day < 'infinity' group by ${place}, equipment_type, day)`;
}

/** The caller holds the lock of the stations' operator. */
export const resumAssets = (tx: Tx, stationIds: ReadonlySet<number>): Promise<void> =>
  applyChanges(
    tx,
    sql`delete from station_asset_sums where ${isAnyOf('stationId', stationIds)}`,
    sql`insert into station_asset_sums (${columnsOf(assetSums)})
      select ${columnsOf(assetSums)} from ${assetEvents(stationIds)} fresh`,
  );
