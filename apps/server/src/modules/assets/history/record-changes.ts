import { type AssetKind, assetKinds, type ChangeSource } from '@evcs/domain/register';
import { dayOf } from '@evcs/domain/time';
import { pick } from 'es-toolkit';
import { type Insertable, sql } from 'kysely';
import { insertMany, isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row, Tables } from '../../../platform/db/tables.ts';
import {
  datedKeys,
  type DatedValues,
  fieldKeys,
  firstPeriods,
  followPresent,
  type Period,
  type Present,
} from './periods.ts';
import { loadPeriods, storePeriods } from './store-periods.ts';

/** Whose assets changed, when, and by which way the change came. */
export interface ChangeOrigin {
  operatorId: string;
  source: ChangeSource;
  now: Date;
}

/** For each station, the first day whose orders may now belong elsewhere or be judged otherwise. */
export type AffectedDays = Map<number, string>;

export function noteAffected(affected: AffectedDays, stationId: number, day: string): void {
  const known = affected.get(stationId);
  if (known === undefined || day < known) affected.set(stationId, day);
}

type AssetRow = Omit<DatedValues, 'status' | 'ended'> &
  Pick<
    Row<'stations'>,
    'id' | 'reportedStatus' | 'inServiceOn' | 'givenInServiceOn' | 'retiredOn' | 'removedOn'
  > & {
    details: { ownerId?: string; statedKw?: number };
    pileId?: number;
    lastBuildingOn?: string | null;
  };

function presentOf(kind: AssetKind, row: AssetRow, hasPeriods: boolean): Present {
  const ended = row.removedOn ? 'removed' : row.retiredOn ? 'retired' : null;
  const ownerId = row.details.ownerId ?? null;
  return {
    values: pick<DatedValues, keyof DatedValues>(
      { ...row, ownerId, status: row.reportedStatus, ended },
      datedKeys[kind],
    ),
    statedInServiceOn: row.givenInServiceOn,
    lastBuildingOn: row.lastBuildingOn ?? null,
    // A pile that moves into a removed station takes that station's date, but was in service until today.
    endedOn: hasPeriods ? null : (row.removedOn ?? row.retiredOn),
  };
}

type Logged = Pick<Row<'assetChanges'>, 'field' | 'event' | 'before' | 'after' | 'day' | 'state'>;

/** An asset that is not in service yet is logged as opened later, when its status changes. */
const addition = (row: AssetRow, isOpen: boolean): Logged => ({
  field: 'added',
  event: isOpen ? 'opened' : 'other',
  before: null,
  after: { ratedW: row.ratedW },
  day: row.inServiceOn,
  state: 'applied',
});

/**
 * Compares the stations and their equipment with their latest periods, dates what differs, and logs it.
 * Every write to the register is followed by this. The caller holds the operator's lock.
 */
export async function recordChanges(
  tx: Tx,
  { operatorId, source, now }: ChangeOrigin,
  stationIds: ReadonlySet<number>,
): Promise<AffectedDays> {
  const today = dayOf(now);
  const affected: AffectedDays = new Map();
  const log: Insertable<Tables['assetChanges']>[] = [];
  const places = new Map<number, Pick<DatedValues, 'cityCode' | 'countyCode'>>();
  const openStations = new Set<number>();
  const logged = new Set<string>();

  for (const kind of assetKinds) {
    const { rows } = await sql<AssetRow>`
      select * from ${sql.table(kind)} where ${isAnyOf(kind === 'stations' ? 'id' : 'stationId', stationIds)}
      order by id`.execute(tx);
    const stored = await loadPeriods(
      tx,
      kind,
      rows.map(({ id }) => id),
    );
    const rewritten = new Map<number, Period[]>();
    const closedEarlier: number[] = [];

    for (const row of rows) {
      const stationId = kind === 'stations' ? row.id : row.stationId;
      if (kind === 'stations') places.set(stationId, pick(row, fieldKeys.place));
      const known = stored.get(row.id);
      const present = presentOf(kind, row, known !== undefined);
      const { periods, changes, isOpen } = followPresent(
        known ?? firstPeriods(present),
        present,
        today,
      );
      if (kind === 'stations' && isOpen) openStations.add(stationId);
      if (known && changes.length === 0) continue;
      rewritten.set(row.id, periods);
      if (!known && kind !== 'stations') noteAffected(affected, stationId, row.inServiceOn);

      for (const { field, since, isFill, before } of changes) {
        if (field === 'status' && isFill) closedEarlier.push(row.id);
        else if (field === 'status' || field === 'presence') continue;
        for (const id of [stationId, before.stationId ?? stationId])
          noteAffected(affected, id, since);
      }

      const entries = changes.map(({ field, event, before, after, since, isFill }): Logged => ({
        field,
        event,
        before,
        after,
        day: isFill ? today : since,
        state: isFill ? 'filled' : 'applied',
      }));
      const parent = kind === 'piles' ? `stations ${stationId}` : `piles ${row.pileId}`;
      if (!known) entries.unshift(addition(row, isOpen && openStations.has(stationId)));
      for (const entry of entries) {
        const { field, event, before } = entry;
        const formerStationId = before?.stationId ?? null;
        // `refreshChanges` gives a moved pile the place of its former station.
        const former = field === 'place' && event === 'moved' ? before : undefined;
        // A connector whose power falls while its pile's rises has a change of its own.
        const what = field === 'power' ? `${field} ${event}` : field;
        logged.add(`${kind} ${row.id} ${what}`);
        log.push({
          ...entry,
          operatorId,
          kind,
          assetId: row.id,
          stationId,
          pileId: kind === 'piles' ? row.id : (row.pileId ?? null),
          cityCode: places.get(stationId)?.cityCode ?? null,
          countyCode: places.get(stationId)?.countyCode ?? null,
          formerStationId,
          formerCityCode: former?.cityCode ?? null,
          formerCountyCode: former?.countyCode ?? null,
          withParent: field !== 'type' && logged.has(`${parent} ${what}`),
          arrivedFor: entry.day,
          receivedAt: now,
          source,
        });
      }
    }
    await storePeriods(tx, kind, rewritten);
    await updateMany(
      tx,
      kind,
      ['id'],
      closedEarlier.map((id) => ({ id, closureKnownOn: today })),
    );
  }
  await insertMany(tx, 'assetChanges', log);
  return affected;
}

/**
 * Keeps the logged changes of these stations true after a date or a place was filled in or corrected. An addition
 * is listed on its asset's in-service date, and a change under the place that its station had on that day.
 * A moved pile comes from the place that its former station had on the day before.
 */
export async function refreshChanges(tx: Tx, stationIds: ReadonlySet<number>): Promise<void> {
  const dates = assetKinds.map(
    (kind) =>
      sql`when ${sql.lit(kind)} then (select in_service_on from ${sql.table(kind)} where id = own.asset_id)`,
  );
  await sql`
    update asset_changes stored set day = fresh.day, city_code = fresh.city_code, county_code = fresh.county_code,
      arrived_for = case when field = 'added' then fresh.day else arrived_for end
    from (
      select own.id, dated.day, place.city_code, place.county_code from asset_changes own,
        lateral (select case when field = 'added' then case kind ${sql.join(dates, sql` `)} end else day end as day offset 0) dated,
        lateral (
          select city_code, county_code from station_periods
          where asset_id = own.station_id and since <= dated.day order by since desc limit 1
        ) place
      where ${isAnyOf('own.stationId', stationIds)} and field <> 'place'
        and (own.day, own.city_code, own.county_code) is distinct from (dated.day, place.city_code, place.county_code)
    ) fresh
    where stored.id = fresh.id`.execute(tx);
  await sql`
    update asset_changes own set former_city_code = place.city_code, former_county_code = place.county_code
    from station_periods place
    where ${isAnyOf('own.formerStationId', stationIds)} and place.asset_id = own.former_station_id
      and place.since < own.day and place.until >= own.day
      and (former_city_code, former_county_code) is distinct from (place.city_code, place.county_code)`.execute(
    tx,
  );
}
