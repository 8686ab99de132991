import { isDeepStrictEqual } from 'node:util';
import { dayOf } from '@evcs/domain/time';
import { type Insertable, sql } from 'kysely';
import { insertMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row, Tables } from '../../../platform/db/tables.ts';
import type { StoredStation } from '../register/store-stations.ts';
import { startOfVersion, toPeriods } from './tariff-periods.ts';

type Version = Pick<Row<'stationTariffs'>, 'stationId' | 'since' | 'periods'>;

/** Adds a version for each tariff that differs from its station's last one, and returns those stations' ids. */
export async function storeTariffs(
  tx: Tx,
  stations: readonly StoredStation[],
  now: Date,
): Promise<Set<number>> {
  const sent = stations.flatMap(({ id, drafts }) =>
    drafts.flatMap(({ tariff }) =>
      tariff?.length ? [{ stationId: id, periods: toPeriods(tariff) }] : [],
    ),
  );
  if (sent.length === 0) return new Set();
  const { rows } = await sql<Version>`
    select newest.* from unnest(${sent.map(({ stationId }) => stationId)}::integer[]) given (id), lateral (
      select station_id, since, periods from station_tariffs where station_id = given.id order by id desc limit 1
    ) newest`.execute(tx);
  const newest = new Map(rows.map((row) => [row.stationId, row]));

  const added: Insertable<Tables['stationTariffs']>[] = [];
  for (const { stationId, periods } of sent) {
    const previous = newest.get(stationId);
    if (isDeepStrictEqual(previous?.periods, periods)) continue;
    const version = { stationId, periods, since: startOfVersion(periods, previous, dayOf(now)) };
    newest.set(stationId, version);
    added.push({ ...version, receivedAt: now });
  }
  await insertMany(tx, 'stationTariffs', added);
  return new Set(added.map(({ stationId }) => stationId));
}
