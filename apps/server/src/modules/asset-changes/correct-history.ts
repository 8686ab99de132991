import { isDeepStrictEqual } from 'node:util';
import type { CorrectionEffect } from '@evcs/contract/asset-history';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import type { ChangeField } from '@evcs/domain/register';
import { dayOf } from '@evcs/domain/time';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { Actor } from '../../platform/audit.ts';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { namedPlace, type Viewer } from '../../platform/viewer.ts';
import {
  applyCorrection,
  dismissDate,
  requireChange,
  startOfCorrection,
  withLinkedStations,
} from '../assets/index.ts';
import { measureAgain } from '../availability/index.ts';
import { lockOperatorForEdit } from '../operators/index.ts';
import { followPeriods } from './follow-changes.ts';

interface Correction {
  id: string;
  from?: string | undefined;
  reason: string;
}

interface Corrector {
  viewer: Viewer;
  actor: Actor;
  now: () => Date;
}

/** A correction can move figures between regions, so an account that is limited to regions may not make one. */
async function lockChange(tx: Tx, { scope }: Viewer, id: string) {
  const { operatorId } = await requireChange(tx, scope, id);
  await lockOperatorForEdit(tx, scope, { id: operatorId });
  return requireChange(tx, scope, id);
}

const requirePile = (tx: Tx, id: number) =>
  tx.selectFrom('piles').select('stationId').where('id', '=', id).executeTakeFirstOrThrow();

interface PlaceFigures extends Record<
  'stations' | 'piles' | 'connectors' | 'ratedW' | 'orders' | 'energyWh' | 'totalFen',
  number
> {
  cityCode: string | null;
  countyCode: string | null;
}

/** By place, what these stations had in service on `from`, and their orders since. */
async function sumByPlace(
  tx: Tx,
  stationIds: ReadonlySet<number>,
  from: string,
): Promise<PlaceFigures[]> {
  const own = isAnyOf('stationId', stationIds);
  const { rows } = await sql<PlaceFigures>`
    select city_code, county_code, sum(stations) as stations, sum(piles) as piles, sum(connectors) as connectors,
      sum(rated_w) as rated_w, sum(orders) as orders, sum(energy_wh) as energy_wh, sum(total_fen) as total_fen
    from (
      select city_code, county_code, stations, piles, connectors, rated_w, 0 as orders, 0 as energy_wh, 0 as total_fen
      from station_asset_sums where ${own} and day <= ${from}::date
      union all
      select city_code, county_code, 0, 0, 0, 0, orders, energy_wh, total_fen
      from station_usage where ${own} and grain = 'day' and starts_at >= ${from}::date
    ) figures group by 1, 2 order by 1, 2`.execute(tx);
  return rows;
}

const presentFigures = (row: PlaceFigures | undefined) => ({
  stations: row?.stations ?? 0,
  piles: row?.piles ?? 0,
  connectors: row?.connectors ?? 0,
  ratedKw: toKw(row?.ratedW ?? 0),
  orders: row?.orders ?? 0,
  energyKwh: formatKwh(row?.energyWh ?? 0),
  totalAmount: formatYuan(row?.totalFen ?? 0),
});

/** These decide which connectors a station had in service, and so what its availability was measured on. */
const changesService = new Set<ChangeField>(['status', 'presence', 'station', 'inServiceOn']);

/** Makes a correction, and says which figures it moved. A preview runs this too, and then rolls back. */
export async function correctHistory(
  tx: Tx,
  { viewer, actor, now: clock }: Corrector,
  { id, from: asked, reason }: Correction,
  { isPreview = false } = {},
): Promise<CorrectionEffect> {
  const change = await lockChange(tx, viewer, id);
  const { operatorId, pileId, field } = change;
  const now = clock();
  const from = startOfCorrection(change, asked);
  // A change to a station can reach a pile that has left it, and a change to a pile reaches each of its stations.
  const stationIds = await withLinkedStations(tx, [
    change.stationId,
    change.formerStationId ?? change.stationId,
    ...(pileId === null ? [] : [(await requirePile(tx, pileId)).stationId]),
  ]);

  const before = await sumByPlace(tx, stationIds, from);
  await applyCorrection(tx, change, asked, { decidedAt: now, decidedBy: actor.username, reason });
  const stations = new Map([...stationIds].map((stationId) => [stationId, from]));
  const moves = await followPeriods(tx, { operatorId, source: 'manual', now }, stationIds, {
    stations,
  });
  if (!isPreview && changesService.has(field))
    await measureAgain(tx, operatorId, stationIds, from, now);
  const after = await sumByPlace(tx, stationIds, from);

  const keyOf = ({ cityCode, countyCode }: PlaceFigures) => `${cityCode} ${countyCode}`;
  const places = uniqBy([...before, ...after], keyOf)
    .map((place) => ({
      ...namedPlace(place, viewer.language),
      before: presentFigures(before.find((row) => keyOf(row) === keyOf(place))),
      after: presentFigures(after.find((row) => keyOf(row) === keyOf(place))),
    }))
    .filter((place) => !isDeepStrictEqual(place.before, place.after));
  return { from, to: dayOf(now), places, ...moves };
}

export async function dismissStatedDate(
  tx: Tx,
  { viewer, actor, now }: Corrector,
  { id, reason }: Correction,
): Promise<null> {
  await dismissDate(tx, await lockChange(tx, viewer, id), {
    decidedAt: now(),
    decidedBy: actor.username,
    reason,
  });
  return null;
}
