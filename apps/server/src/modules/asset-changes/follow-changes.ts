import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import {
  always,
  type ChangeOrigin,
  noteAffected,
  recordChanges,
  refreshChanges,
  resumStations,
  storeEquipment,
  withLinkedStations,
} from '../assets/index.ts';
import { followRegister, resumAvailability } from '../availability/index.ts';
import { type ChangedAssets, type OrderMoves, placeOrdersAgain } from '../orders/index.ts';

/** Moves the orders, the logged changes, the availability and the sums of stations whose periods have changed. */
export async function followPeriods(
  tx: Tx,
  { operatorId, now }: ChangeOrigin,
  stationIds: ReadonlySet<number>,
  changed: ChangedAssets,
  newIds: ReadonlySet<number> = new Set(),
): Promise<OrderMoves> {
  const moves = await placeOrdersAgain(tx, operatorId, now, changed);
  await refreshChanges(tx, stationIds.difference(newIds));
  await followRegister(tx, operatorId, stationIds);
  await resumStations(tx, operatorId, stationIds, now);
  return moves;
}

interface Arrivals extends Omit<ChangedAssets, 'stations'> {
  /** Orders name these stations' new equipment by local numbers, so its ids do not find them. */
  locallyNumbered?: Iterable<number>;
  /** The stations that are new, and so have no earlier changes to correct. */
  newIds?: ReadonlySet<number>;
}

/**
 * Call this after any write to these stations or their equipment, under the operator's lock. It dates what
 * changed, and brings everything that depends on it into step.
 */
export async function followChanges(
  tx: Tx,
  origin: ChangeOrigin,
  changedIds: Iterable<number>,
  { locallyNumbered = [], newIds, ...arrivals }: Arrivals = {},
): Promise<void> {
  const changed = new Set(changedIds);
  if (changed.size === 0) return;
  const stations = await recordChanges(tx, origin, changed);
  for (const id of locallyNumbered) noteAffected(stations, id, always.since);
  const stationIds = await withLinkedStations(tx, changed);
  // A pile's filled-in type or power also holds for its days at a former station.
  const earliest = [...stations.values()].toSorted()[0];
  for (const id of stationIds.difference(changed))
    if (earliest) noteAffected(stations, id, earliest);
  await followPeriods(tx, origin, stationIds, { ...arrivals, stations }, newIds);
}

/** The same, after a change that may have let go of a pile which another station is waiting for. */
export async function followRelease(
  tx: Tx,
  origin: ChangeOrigin,
  changedIds: Iterable<number>,
): Promise<void> {
  const { changedStationIds, newConnectorCodes } = await storeEquipment(tx, origin, []);
  await followChanges(tx, origin, [...changedIds, ...changedStationIds], {
    connectorCodes: newConnectorCodes,
  });
}

/** The stations with orders that the dated register tells something new about, or that tell it something. */
async function findStationsToRevisit(
  tx: Tx,
  stationIds: readonly number[],
): Promise<Map<number, string>> {
  const isSpecial = sql`(closure_known_on is not null or details ? 'statedKw')`;
  const { rows } = await sql<{ id: number }>`
    select id from stations where ${isAnyOf('id', stationIds)} and (closure_known_on is not null
      or exists (select from piles where station_id = stations.id and ${isSpecial})
      or exists (select from connectors where station_id = stations.id and ${isSpecial})
      or exists (select from booked_orders where station_id = stations.id and connector_code is null))`.execute(
    tx,
  );
  return new Map(rows.map(({ id }) => [id, always.since]));
}

/**
 * Gives periods to the assets that were stored before the register had dates, and puts the impossible bills
 * of that time in doubt. No order changes its place or leaves the books.
 */
export async function dateRegister(tx: Tx, now: Date): Promise<void> {
  const stations = await tx
    .selectFrom('stations')
    .select(['id', 'operatorId'])
    .orderBy('id')
    .execute();
  const byOperator = Map.groupBy(stations, ({ operatorId }) => operatorId);
  const batches = [...byOperator].flatMap(([operatorId, own]) =>
    chunk(
      own.map(({ id }) => id),
      500,
    ).map((ids) => ({ operatorId, ids })),
  );
  for (const { operatorId, ids } of batches)
    await recordChanges(tx, { operatorId, source: 'upgrade', now }, new Set(ids));
  await sql`analyze stations, piles, connectors, station_periods, pile_periods, connector_periods`.execute(
    tx,
  );
  for (const { operatorId, ids } of batches) {
    await placeOrdersAgain(
      tx,
      operatorId,
      now,
      { stations: await findStationsToRevisit(tx, ids) },
      { keepsPlaces: true },
    );
    await resumStations(tx, operatorId, new Set(ids), now);
  }
  for (const operatorId of byOperator.keys()) await resumAvailability(tx, operatorId);
  // An operator can have orders without having any station.
  for (const { id } of await tx.selectFrom('operators').select('id').execute())
    await placeOrdersAgain(tx, id, now, { stations: new Map() }, { doubtsBooked: true });
}
