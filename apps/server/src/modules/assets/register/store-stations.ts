import { hash } from 'node:crypto';
import { stationStatus } from '@evcs/domain/enums';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { insertMany, isAnyOf, updateMany } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { hasCodes } from '../../../platform/db/owned.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { type Location, placeWarnings } from './locate-station.ts';
import { differs, mergeDate, mergeDetails, mergeValue } from './merge-asset.ts';
import type { StationDraft, StationOutcome } from './station-draft.ts';

export interface LocatedDraft {
  draft: StationDraft;
  place: Location | undefined;
}

export interface StoredStation extends StationOutcome {
  id: number;
  name: string;
  drafts: StationDraft[];
  /** The station has a new name or id, so orders that use it can now be traced to it. */
  hasNewName: boolean;
  /** It is new, or was being built and has never been in service, so the equipment that it lists now is what it opens with. */
  isOpening: boolean;
  /** The in-service date that was stored before these drafts. */
  storedDate: string | null;
}

type Fields = ReturnType<typeof mergeStation>;

export const stationCodeOf = ({ code, name, address }: StationDraft): string =>
  code ??
  `F${hash('sha256', JSON.stringify([name, address]))
    .slice(0, 12)
    .toUpperCase()}`;

export const isDerivedStationCode = (code: string): boolean => /^F[\dA-F]{12}$/.test(code);

/** Gives stations that were stored under derived ids their real ones, and returns those. */
async function replaceCodes(
  tx: Tx,
  operatorId: string,
  located: readonly LocatedDraft[],
  now: Date,
): Promise<Set<string>> {
  const drafts = located.map(({ draft }) => draft).filter(({ formerCode }) => formerCode);
  if (drafts.length === 0) return new Set();
  const { rows } = await sql<{ code: string }>`
    update stations set code = given.code, updated_at = ${now}
    from unnest(${drafts.map(({ formerCode }) => formerCode)}::text[], ${drafts.map(stationCodeOf)}::text[]) given (former_code, code)
    where stations.operator_id = ${operatorId} and stations.code = given.former_code
      and not exists (select from stations other where other.operator_id = ${operatorId} and other.code = given.code)
    returning stations.code`.execute(tx);
  return new Set(rows.map(({ code }) => code));
}

/** Stars, freezing and removal belong to the platform, and are not among these. */
function mergeStation(
  stored: Partial<Row<'stations'>> | undefined,
  { draft, place }: LocatedDraft,
  before: Row<'stations'> | undefined,
) {
  // A draft that gives only the city does not take away a county that is known within it.
  const isVaguer = !place || (!place.countyCode && place.cityCode === stored?.cityCode);
  const region = isVaguer ? stored : place;
  return {
    name: draft.name ?? stored?.name ?? stationCodeOf(draft),
    cityCode: region?.cityCode ?? null,
    countyCode: region?.countyCode ?? null,
    townshipCode: mergeValue(draft.townshipCode, stored?.townshipCode),
    address: (draft.address ?? stored?.address) || null,
    lng: mergeValue(draft.position && draft.position.lng, stored?.lng),
    lat: mergeValue(draft.position && draft.position.lat, stored?.lat),
    type: mergeValue(draft.type, stored?.type),
    siteKind: mergeValue(draft.siteKind, stored?.siteKind),
    reportedStatus: draft.status ?? stored?.reportedStatus ?? stationStatus.code.unknown,
    declaredPiles: mergeValue(draft.declaredPiles, stored?.declaredPiles),
    declaredDcPiles: mergeValue(draft.declaredDcPiles, stored?.declaredDcPiles),
    declaredAcPiles: mergeValue(draft.declaredAcPiles, stored?.declaredAcPiles),
    givenInServiceOn: mergeDate(draft.inServiceOn, before, stored?.givenInServiceOn),
    details: mergeDetails(stored?.details, draft.details),
    missingSince: draft.keepsMissingMark ? (stored?.missingSince ?? null) : null,
    retiredOn: draft.keepsMissingMark ? (stored?.retiredOn ?? null) : null,
  };
}

/** Creates and updates the stations themselves. Several drafts of one station apply in turn. */
export async function storeStations(
  tx: Tx,
  operatorId: string,
  located: readonly LocatedDraft[],
  now: Date,
): Promise<(StoredStation & { ownerCode: string })[]> {
  const recoded = await replaceCodes(tx, operatorId, located, now);
  const byCode = Map.groupBy(located, ({ draft }) => stationCodeOf(draft));
  const rows = await tx
    .selectFrom('stations')
    .selectAll()
    .where(hasCodes('stations', operatorId, byCode.keys()))
    .execute();
  const stored = new Map(rows.map((row) => [row.code, row]));

  const merged = [...byCode].flatMap(([code, drafts]) => {
    const before = stored.get(code);
    const fields = drafts.reduce<Fields | undefined>(
      (sofar, draft) => mergeStation(sofar ?? before, draft, before),
      undefined,
    );
    return fields ? [{ code, before, fields, drafts: drafts.map(({ draft }) => draft) }] : [];
  });

  const created = await insertMany(
    tx,
    'stations',
    merged
      .filter(({ before }) => !before)
      .map(({ code, fields }) => ({
        ...fields,
        operatorId,
        code,
        firstActiveOn: dayOf(now),
        // As for equipment, `refreshService` corrects the few that are not.
        service: 'inService' as const,
        updatedAt: now,
      })),
    ['id', 'code'],
  );
  await updateMany(
    tx,
    'stations',
    ['id'],
    merged.flatMap(({ before, fields }) =>
      before && differs(before, fields) ? [{ ...fields, id: before.id, updatedAt: now }] : [],
    ),
  );

  const ids = new Map([...rows, ...created].map(({ id, code }) => [code, id]));
  const { underConstruction } = stationStatus.code;
  const building = merged.filter(
    ({ before, drafts }) =>
      drafts.at(-1)?.status === underConstruction && before?.lastBuildingOn !== dayOf(now),
  );
  // Without a stated date, a station that opens was first active today, however long we watched it being built.
  const opened = merged.filter(
    ({ before, fields }) =>
      before?.reportedStatus === underConstruction &&
      fields.reportedStatus !== underConstruction &&
      !fields.givenInServiceOn,
  );
  await updateMany(
    tx,
    'stations',
    ['id'],
    building.map(({ code }) => ({ id: ids.get(code), lastBuildingOn: dayOf(now) })),
  );
  if (opened.length > 0) {
    await sql`
      update stations set first_active_on = ${dayOf(now)} where ${isAnyOf(
        'id',
        opened.map(({ code }) => ids.get(code) ?? 0),
      )}
        and not exists (select from station_service where station_id = stations.id)`.execute(tx);
  }

  const unopened = await findNeverServed(
    tx,
    rows.filter(({ reportedStatus }) => reportedStatus === underConstruction).map(({ id }) => id),
    dayOf(now),
  );

  return merged.map(({ code, before, fields, drafts }) => {
    const { name, cityCode, countyCode } = fields;
    const isChanged = before && (differs(before, fields) || recoded.has(code));
    return {
      id: ids.get(code) ?? 0,
      code,
      name,
      ownerCode: fields.details.ownerId ?? operatorId,
      drafts,
      result: before ? (isChanged ? 'updated' : 'unchanged') : 'created',
      warnings: placeWarnings(fields, byCode.get(code) ?? []),
      hasNewName: before?.name !== name || recoded.has(code),
      cityCode,
      countyCode,
      isOpening: !before || unopened.has(before.id),
      storedDate: before?.givenInServiceOn ?? null,
    };
  });
}

async function findNeverServed(tx: Tx, ids: number[], today: string): Promise<Set<number>> {
  if (ids.length === 0) return new Set();
  const { rows } = await sql<{ stationId: number }>`
    select station_id from station_service where ${isAnyOf('stationId', ids)} and since <= ${today}::date`.execute(
    tx,
  );
  return new Set(ids).difference(new Set(rows.map(({ stationId }) => stationId)));
}
