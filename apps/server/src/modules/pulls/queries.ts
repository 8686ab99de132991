import { type Pull, pullKinds } from '@evcs/contract/pulls';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';

export async function findPulls(db: Db, operatorId: string, language: Language): Promise<Pull[]> {
  const rows = await db
    .selectFrom('pulls')
    .selectAll()
    .where('operatorId', '=', operatorId)
    .execute();
  return pullKinds.map((kind) => {
    const row = rows.find((each) => each.kind === kind);
    return {
      kind,
      state: row?.state ?? null,
      attemptedAt: row?.attemptedAt ? toIso(row.attemptedAt) : null,
      succeededAt: row?.succeededAt ? toIso(row.succeededAt) : null,
      count: row?.count ?? null,
      cause: row?.cause?.[language] ?? null,
    };
  });
}

export const findFeedOperators = (db: Db) =>
  db
    .selectFrom('operators')
    .select(['id', 'name'])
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

export async function findChangedStationCodes(db: Db, operatorId: string, after: Date) {
  const rows = await db
    .selectFrom('stations')
    .select('code')
    .where('operatorId', '=', operatorId)
    .where('updatedAt', '>', after)
    .execute();
  return rows.map(({ code }) => code);
}
