import { setImmediate } from 'node:timers/promises';
import { dayOf, minuteMs, minutesAfter, startOfDay } from '@evcs/domain/time';
import { chunk } from 'es-toolkit/array';
import { sql } from 'kysely';
import { applyChanges, inserting } from '../../platform/db/bulk.ts';
import type { Row } from '../../platform/db/tables.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { type AssetCodes, loadAssetMatcher } from '../assets/index.ts';
import type { QualityFinding } from '../messages/index.ts';
import { judgePower, type PowerReport } from './judge-power.ts';
import { firstKeptDay } from './retention.ts';
import type { LatestPower } from './tables.ts';

const stationsPerTransaction = 500;
/** An operator's clock may be this far ahead of ours. */
const aheadMinutes = 10;

const codesIn = ({ stationCode, piles = [] }: PowerReport): AssetCodes[] => [
  { stationCode },
  ...piles.flatMap(({ pileCode, connectors = [] }) => [{ pileCode }, ...connectors]),
];

/** A station has at most one reading for each minute, which bounds the size of its day. */
function addToDays(readings: LatestPower[]) {
  const days = new Map<string, Row<'stationPower'>>();
  for (const { assetId: stationId, at, watts } of readings) {
    const day = dayOf(at);
    const row = days.get(`${stationId} ${day}`) ?? { stationId, day, minutes: [], watts: [] };
    days.set(`${stationId} ${day}`, row);
    const minute = Math.floor((at.getTime() - startOfDay(day).getTime()) / minuteMs);
    if (row.minutes.includes(minute)) continue;
    row.minutes.push(minute);
    row.watts.push(watts);
  }
  return inserting(
    'stationPower',
    [...days.values()],
    sql`on conflict (station_id, day) do update set (minutes, watts) = (
        select stored.minutes || array_agg(added.minute), stored.watts || array_agg(added.watts)
        from unnest(excluded.minutes, excluded.watts) added (minute, watts)
        where added.minute <> all (stored.minutes))
      where not stored.minutes @> excluded.minutes`,
  );
}

function keepLatest(table: 'pilePower' | 'connectorPower', readings: LatestPower[]) {
  const latest = new Map<number, LatestPower>();
  for (const reading of readings) {
    const other = latest.get(reading.assetId);
    if (!other || other.at < reading.at) latest.set(reading.assetId, reading);
  }
  return inserting(
    table,
    [...latest.values()],
    sql`on conflict (asset_id) do update set at = excluded.at, watts = excluded.watts
      where stored.at < excluded.at`,
  );
}

/**
 * Stores real-time power, and gives each report's findings. A large message is written in several
 * transactions, so that other work can run between them. Writing any of it again changes nothing.
 */
export async function recordPower(
  services: Pick<Services, 'db' | 'config' | 'now'>,
  { operatorId, reports, dryRun }: { operatorId: string; reports: PowerReport[]; dryRun?: boolean },
): Promise<QualityFinding[][]> {
  const { db, now } = services;
  const from = startOfDay(firstKeptDay(services));
  const times = { from, until: minutesAfter(now(), aheadMinutes) };
  const findings: QualityFinding[][] = [];
  for (const part of chunk(reports, stationsPerTransaction)) {
    await setImmediate();
    const match = await loadAssetMatcher(db, operatorId, part.flatMap(codesIn));
    const judged = part.map((report) => judgePower(report, match, times));
    findings.push(...judged.map((each) => each.findings));
    if (dryRun) continue;
    const changes = [
      addToDays(judged.flatMap(({ station }) => station ?? [])),
      keepLatest(
        'pilePower',
        judged.flatMap(({ piles }) => piles),
      ),
      keepLatest(
        'connectorPower',
        judged.flatMap(({ connectors }) => connectors),
      ),
    ];
    await transact(db, async (tx) => {
      // Two servers could otherwise lock the same rows in different orders.
      await sql`select pg_advisory_xact_lock(hashtext('evcs power'), hashtext(${operatorId}))`.execute(
        tx,
      );
      await applyChanges(tx, ...changes);
    });
  }
  return findings;
}
