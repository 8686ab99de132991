import { isDeepStrictEqual } from 'node:util';
import { stationStatus } from '@evcs/domain/enums';
import { type AssetKind, assetKinds } from '@evcs/domain/register';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import { refreshService } from '../register/refresh-service.ts';
import { resumAssets } from '../sums/asset-sums.ts';
import type { Site } from '../trace-sites.ts';
import { always, type Period, setValues } from './periods.ts';
import { refreshChanges } from './record-changes.ts';
import { loadPeriods, storePeriods, withLinkedStations } from './store-periods.ts';

interface Charge {
  site: Site;
  startedOn: string;
  endedOn: string;
}

const keys = { stations: 'stationId', piles: 'pileId', connectors: 'connectorId' } as const;

/** By asset, the earliest or the latest day of these charges. */
function daysBy(
  charges: readonly Charge[],
  kind: AssetKind,
  dayOfCharge: (charge: Charge) => string,
) {
  return charges.flatMap((charge) => {
    const id = charge.site[keys[kind]];
    return id === null ? [] : [{ id, day: dayOfCharge(charge) }];
  });
}

const given = (days: readonly { id: number; day: string }[]) =>
  sql`unnest(${days.map(({ id }) => id)}::integer[], ${days.map(({ day }) => day)}::date[]) given (id, day)`;

/**
 * An asset that has an order was in service by then, however much later we first saw it. An order that names
 * only its station or pile says so of the equipment with which that opened. Returns the stations whose dates moved.
 */
async function moveFirstDays(tx: Tx, charges: readonly Charge[]): Promise<number[]> {
  const stationIds: number[] = [];
  async function lower(
    table: AssetKind,
    key: string,
    by: AssetKind,
    those: readonly Charge[],
    which = sql`true`,
  ) {
    const days = daysBy(those, by, ({ startedOn }) => startedOn);
    if (days.length === 0) return;
    const { rows } = await sql<{ stationId: number }>`
      with moved as (
        update ${sql.table(table)} stored set first_active_on = first.day
        from (select id, min(day) as day from ${given(days)} group by id) first
        where stored.${sql.ref(key)} = first.id and first.day < stored.first_active_on and ${which}
        returning stored.*
      )
      select ${sql.ref(table === 'stations' ? 'id' : 'stationId')} as station_id from moved where given_in_service_on is null`.execute(
      tx,
    );
    stationIds.push(...rows.map(({ stationId }) => stationId));
  }

  const vague = charges.filter(({ site }) => site.countsWithoutConnector);
  const atStation = vague.filter(({ site }) => site.pileId === null);
  const cameWithPile = sql`(not added_later or stored.first_active_on = (select first_active_on from piles where id = pile_id))`;
  await lower('connectors', 'pileId', 'piles', vague, cameWithPile);
  await lower('connectors', 'stationId', 'stations', atStation, sql`not added_later`);
  await lower('piles', 'stationId', 'stations', atStation, sql`not added_later`);
  for (const kind of assetKinds) await lower(kind, 'id', kind, charges);
  return stationIds;
}

/** An asset that was already closed when we first learnt its status was in service until its last order. */
async function extendService(tx: Tx, charges: readonly Charge[]): Promise<number[]> {
  const stationIds: number[] = [];
  for (const kind of charges.length > 0 ? assetKinds : []) {
    const { rows } = await sql<{ id: number; stationId: number; until: string }>`
      select id, min(${sql.ref(kind === 'stations' ? 'id' : 'stationId')}) as station_id, least(max(day) + 1, closure_known_on) as until
      from ${sql.table(kind)} join ${given(daysBy(charges, kind, ({ endedOn }) => endedOn))} using (id)
      where day <= closure_known_on group by id, closure_known_on`.execute(tx);
    const stored = await loadPeriods(
      tx,
      kind,
      rows.map(({ id }) => id),
    );
    const extended = new Map<number, Period[]>();
    for (const { id, stationId, until } of rows) {
      const known = stored.get(id) ?? [];
      const periods = setValues(
        known,
        { status: stationStatus.code.unknown },
        { ...always, until },
      );
      // A closed station that still sends bills would otherwise be summed again for each of them.
      if (isDeepStrictEqual(periods, known)) continue;
      extended.set(id, periods);
      stationIds.push(stationId);
    }
    await storePeriods(tx, kind, extended);
  }
  return stationIds;
}

/** Takes in what booked orders prove about when their assets were in service. The caller holds the operators' locks. */
export async function noteOrders(
  tx: Tx,
  orders: readonly { site: Site | undefined; startedAt: Date; endedAt: Date }[],
  now: Date,
): Promise<void> {
  const charges = orders.flatMap(({ site, startedAt, endedAt }) =>
    site ? [{ site, startedOn: dayOf(startedAt), endedOn: dayOf(endedAt) }] : [],
  );
  const changed = [
    ...(await moveFirstDays(
      tx,
      charges.filter(({ site, startedOn }) => startedOn < site.firstActiveOn),
    )),
    ...(await extendService(
      tx,
      charges.filter(({ site }) => site.isClosed),
    )),
  ];
  if (changed.length === 0) return;
  // Only earlier days have changed, so the counts of today's live states stay as they are.
  const stationIds = await withLinkedStations(tx, changed);
  await refreshChanges(tx, stationIds);
  await refreshService(tx, stationIds, dayOf(now));
  await resumAssets(tx, stationIds);
}
