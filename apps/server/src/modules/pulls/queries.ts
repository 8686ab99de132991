import { type Dialect, type InterfaceName, speaks } from '@evcs/cec102';
import { type Pull, type PullKind, pullKinds } from '@evcs/contract/pulls';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';

export const pulledInterfaces: Record<PullKind, InterfaceName> = {
  changedStations: 'query_stations_info',
  allStations: 'query_stations_info',
  statuses: 'query_station_status',
  statistics: 'query_station_stats',
};

export async function findPulls(
  db: Db,
  operatorId: string,
  dialect: Dialect,
  language: Language,
): Promise<Pull[]> {
  const rows = await db
    .selectFrom('pulls')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .execute();
  return pullKinds.map((kind) => {
    const isSpoken = speaks(dialect, pulledInterfaces[kind]);
    const row = isSpoken ? rows.find((each) => each.kind === kind) : undefined;
    const foundNothing = row?.state === 'succeeded' && row.lacking !== null;
    const saidLacking = foundNothing && row.lacking === 'atOperator' ? row.lacking : null;
    return {
      kind,
      lacking: isSpoken ? saidLacking : 'inDialect',
      state: foundNothing ? null : (row?.state ?? null),
      attemptedAt: row?.attemptedAt ? toIso(row.attemptedAt) : null,
      succeededAt: row?.succeededAt && !row.lacking ? toIso(row.succeededAt) : null,
      count: row?.count ?? null,
      cause: row?.cause?.[language] ?? null,
    };
  });
}

export const findFeedOperators = (db: Db) =>
  db
    .selectFrom('operators')
    .select(['id', 'name', 'linkOptions'])
    .where('linkMode', '=', linkMode.code.feed)
    .where('accessStatus', '=', operatorAccessStatus.code.on)
    .orderBy('id')
    .execute();

/** Every change that the operator made to its stations before this time has been stored. */
export async function findStationsAsOf(db: Db, operatorId: string): Promise<Date | null> {
  const { asOf } = await db
    .selectFrom('pulls')
    .select((eb) => eb.fn.max('storedAsOf').as('asOf'))
    .where('operatorId', '=', operatorId)
    .where('kind', 'in', ['changedStations', 'allStations'])
    .executeTakeFirstOrThrow();
  return asOf;
}

/** The stations that the operator still lists. */
export const findListedStations = (db: Db, operatorId: string) =>
  db
    .selectFrom('stations')
    .select(['id', 'code'])
    .where('operatorId', '=', operatorId)
    .where('removedOn', 'is', null)
    .where('missingSince', 'is', null)
    .orderBy('id')
    .execute();

export async function findTotalledStations(db: Db, operatorId: string, day: string) {
  const rows = await db
    .selectFrom('pulledStationTotals')
    .select('stationId')
    .where('day', '=', day)
    .where('operatorId', '=', operatorId)
    .execute();
  return new Set(rows.map(({ stationId }) => stationId));
}

export async function hasTotalsSince(db: Db, operatorId: string, day: string): Promise<boolean> {
  const total = await db
    .selectFrom('pulledStationTotals')
    .select('day')
    .where('day', '>=', day)
    .where('operatorId', '=', operatorId)
    .limit(1)
    .executeTakeFirst();
  return total !== undefined;
}

export async function findChangedStationCodes(db: Db, operatorId: string, after: Date) {
  const rows = await db
    .selectFrom('stations')
    .select('code')
    .where('operatorId', '=', operatorId)
    .where('updatedAt', '>', after)
    .execute();
  return rows.map(({ code }) => code);
}
