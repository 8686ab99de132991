import type { AssetKind } from '@evcs/domain/register';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { StationWarning } from '../register/station-draft.ts';
import type { StoredStation } from '../register/store-stations.ts';
import type { ChangeOrigin } from './record-changes.ts';

/** An operator states an in-service date for an asset that already has one. */
export interface StatedDate {
  kind: AssetKind;
  assetId: number;
  station: StoredStation;
  pileId: number | null;
  stored: string;
  stated: string | null;
}

const serviceOf = {
  stations: sql`station_service where station_id`,
  piles: sql`pile_service where pile_id`,
  connectors: sql`connector_service where connector_id`,
};

/** Conditions for the equipment that was first registered at a station, wherever it has moved since. */
export function firstEquipmentOf(stationId: number) {
  const piles = sql`(select asset_id from pile_periods where station_id = ${stationId} and since = '-infinity')`;
  return [
    ['piles', sql`id in ${piles}`],
    ['connectors', sql`pile_id in ${piles}`],
  ] as const;
}

/** Sets an asset's stated date, and that of the equipment which took its date from it. */
export async function setStatedDate(
  tx: Tx,
  kind: AssetKind,
  id: number,
  stated: string | null,
): Promise<void> {
  const stored = sql`(select given_in_service_on from ${sql.table(kind)} where id = ${id})`;
  const equipment = {
    stations: firstEquipmentOf(id),
    piles: [['connectors', sql`pile_id = ${id}`]] as const,
    connectors: [],
  };
  for (const [table, which] of [...equipment[kind], [kind, sql`id = ${id}`] as const]) {
    await sql`
      update ${sql.table(table)} set given_in_service_on = ${stated}
      where ${which} and given_in_service_on is not distinct from ${stored}`.execute(tx);
  }
}

const waitsForStaff = ({ stored, stated }: StatedDate): StationWarning => ({
  kind: 'dateWaits',
  text: {
    zh: `投运日期由 ${stored} 改为 ${stated ?? '未填写'}，须经平台确认后生效`,
    en: `The in-service date changed from ${stored} to ${stated ?? 'none'}, which holds once staff accept it`,
  },
});

/**
 * A changed date would rewrite earlier figures, so it waits for staff. Only the date of an asset that
 * has never been in service is a plan, and changes at once. Returns the stations where one did.
 */
export async function takeStatedDates(
  tx: Tx,
  { operatorId, source, now }: ChangeOrigin,
  dates: readonly StatedDate[],
): Promise<number[]> {
  if (dates.length === 0) return [];
  const today = dayOf(now);
  const asked = await tx
    .selectFrom('assetChanges')
    .selectAll()
    .where(
      isAnyOf(
        'assetId',
        dates.map(({ assetId }) => assetId),
      ),
    )
    .where('field', '=', 'inServiceOn')
    .where('state', 'in', ['waiting', 'dismissed'])
    .execute();
  const changedStationIds: number[] = [];

  for (const date of dates) {
    const { kind, assetId, station, pileId, stored, stated } = date;
    const own = asked.filter((change) => change.kind === kind && change.assetId === assetId);
    const same = own.find(({ after }) => after?.inServiceOn === stated);
    const outdated = own.find((change) => change !== same && change.state === 'waiting');
    if (outdated) await tx.deleteFrom('assetChanges').where('id', '=', outdated.id).execute();
    if (stated === stored) continue;
    // A person who types a dismissed date again means it, but a feed or a file only repeats itself.
    if (same?.state === 'dismissed' && source !== 'manual') continue;
    if (same?.state === 'waiting') {
      station.warnings.push(waitsForStaff(date));
      continue;
    }

    const served =
      await sql`select from ${serviceOf[kind]} = ${assetId} and since <= ${today}::date limit 1`.execute(
        tx,
      );
    const hasServed = served.rows.length > 0;
    if (hasServed) station.warnings.push(waitsForStaff(date));
    else {
      await setStatedDate(tx, kind, assetId, stated);
      changedStationIds.push(station.id);
    }
    await tx
      .insertInto('assetChanges')
      .values({
        operatorId,
        kind,
        assetId,
        stationId: station.id,
        pileId,
        cityCode: station.cityCode,
        countyCode: station.countyCode,
        field: 'inServiceOn',
        event: 'other',
        withParent: false,
        before: { inServiceOn: stored },
        after: { inServiceOn: stated },
        arrivedFor: today,
        day: today,
        receivedAt: now,
        source,
        state: hasServed ? 'waiting' : 'applied',
      })
      .execute();
  }
  return changedStationIds;
}
