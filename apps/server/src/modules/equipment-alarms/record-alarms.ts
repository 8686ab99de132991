import type { EquipmentAlarm } from '@evcs/cec102';
import { formatDateTime, minutesAfter } from '@evcs/domain/time';
import { uniqBy } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import { sql } from 'kysely';
import {
  applyChanges,
  inserting,
  insertMany,
  records,
  updateMany,
} from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import { transact } from '../../platform/db/transact.ts';
import { publishChange } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';
import { endAlarms } from '../alarms/index.ts';
import { type AssetMatch, loadAssetMatcher } from '../assets/index.ts';
import type { QualityFinding } from '../messages/index.ts';
import { episodesOf, gravityRank, pairWithStored } from './episodes.ts';
import { createDangerNotifier, isNewDanger } from './notify-danger.ts';

/** One entry of a message, and when the message arrived. */
export type AlarmReport = EquipmentAlarm & { arrivedAt: Date };

type StoredEvent = Row<'equipmentAlarmEvents'>;
type StoredEpisode = Row<'equipmentAlarms'>;

/** An alarm that was dated far ahead could never be cleared, so its time of arrival counts instead. */
const isAhead = ({ at, arrivedAt }: AlarmReport) => at && at > minutesAfter(arrivedAt, 10);

const subjectOf = ({ stationCode, pileCode, connectorCode, code }: AlarmReport) =>
  JSON.stringify([stationCode, pileCode, connectorCode, code]);

const eventOf = (operatorId: string, report: AlarmReport): StoredEvent => ({
  operatorId,
  subject: subjectOf(report),
  at: report.at && !isAhead(report) ? report.at : report.arrivedAt,
  isRaised: report.isRaised,
  level: report.level ?? null,
  type: report.type ?? null,
  note: report.note ?? null,
});

function findingsOf(report: AlarmReport, match: AssetMatch): QualityFinding[] {
  const { stationCode, pileCode, connectorCode, at } = report;
  const findings: QualityFinding[] = [];
  const unknown = (field: string, code = '') =>
    findings.push({ kind: 'alarmOfUnknownAsset', field, example: `${field}: "${code}"` });
  if (stationCode && !match.station) unknown('StationID', stationCode);
  else if (pileCode && !match.pileId) unknown('EquipmentID', pileCode);
  else if (connectorCode && !match.connectorId) unknown('ConnectorID', connectorCode);
  else if (!match.station) unknown('StationID');
  if (at && isAhead(report)) {
    const example = `AlarmTime: "${formatDateTime(at)}"`;
    findings.push({ kind: 'alarmTime', field: 'AlarmTime', example });
  }
  return findings;
}

/** Of two reports for the same moment, the graver one is kept. */
function storeEvents(tx: Tx, events: StoredEvent[]): Promise<void> {
  const distinct = uniqBy(
    events.toSorted((one, other) => gravityRank(one.level) - gravityRank(other.level) || 0),
    ({ subject, at, isRaised }) => `${subject} ${at.getTime()} ${isRaised}`,
  );
  const ifGraver = sql`
    on conflict (operator_id, subject, at, is_raised) do update
    set level = excluded.level, type = excluded.type, note = excluded.note
    where excluded.level between 1 and 3
      and not coalesce(stored.level between 1 and excluded.level, false)`;
  return applyChanges(tx, inserting('equipmentAlarmEvents', distinct, ifGraver));
}

/**
 * Reads the events and episodes that these new events can affect. For each subject, that is whatever
 * follows the last moment before them at which the alarm was certainly clear.
 */
async function readAffected(tx: Tx, added: StoredEvent[]) {
  const bounds = sql`(
    select operator_id, subject, (
      select at from equipment_alarm_events known
      where (known.operator_id, known.subject) = (given.operator_id, given.subject) and at < given.since
      group by at having not bool_or(is_raised) order by at desc limit 1
    ) as clear_at
    from (
      select operator_id, subject, min(at) as since
      from ${records('equipmentAlarmEvents', added, ['operatorId', 'subject', 'at'])} sent group by 1, 2
    ) given offset 0) bounds`;
  // Some equipment repeats an alarm every minute for weeks. Such repeats are left in the database.
  const events = await sql<StoredEvent & { followsClear: boolean }>`
    select later.*, clear_at is not null as follows_clear from ${bounds}
    cross join lateral (
      select *, is_raised and lag(is_raised) over by_time and level is not distinct from lag(level) over by_time
        and at is distinct from lead(at) over by_time as is_repeat
      from equipment_alarm_events
      where (operator_id, subject) = (bounds.operator_id, bounds.subject) and at > coalesce(clear_at, '-infinity')
      window by_time as (order by at, is_raised desc)
    ) later where is_repeat is not true`.execute(tx);
  const episodes = await sql<StoredEpisode>`
    select stored.* from ${bounds} join equipment_alarms stored using (operator_id, subject)
    where coalesce(cleared_at > clear_at, true)`.execute(tx);
  return {
    events: Map.groupBy(events.rows, ({ subject }) => subject),
    stored: Map.groupBy(episodes.rows, ({ subject }) => subject),
  };
}

/**
 * Stores equipment alarms, and gives each report's findings. The episodes, their notices and the
 * webhook's jobs are stored together or not at all.
 */
export async function recordEquipmentAlarms(
  services: Pick<Services, 'db' | 'config' | 'jobs' | 'now'>,
  { operatorId, reports, dryRun }: { operatorId: string; reports: AlarmReport[]; dryRun?: boolean },
): Promise<QualityFinding[][]> {
  const match = await loadAssetMatcher(services.db, operatorId, reports);
  const findings = reports.map((report) => findingsOf(report, match(report)));
  if (dryRun || reports.length === 0) return findings;

  await transact(services.db, async (tx) => {
    // This is not the operator's own lock, because an alarm must not wait for a long import.
    await sql`select pg_advisory_xact_lock(hashtext('evcs equipment alarms'), hashtext(${operatorId}))`.execute(
      tx,
    );
    const added = reports.map((report) => eventOf(operatorId, report));
    await storeEvents(tx, added);
    const { events, stored } = await readAffected(tx, added);
    const notify = createDangerNotifier(tx, services, operatorId);

    const changed = [];
    for (const report of uniqBy(reports, subjectOf)) {
      const subject = subjectOf(report);
      const { station, pileId = null, connectorId = null } = match(report);
      const own = events.get(subject) ?? [];
      const episodes = episodesOf(own, own[0]?.followsClear ?? false);
      const rows = pairWithStored(episodes, stored.get(subject) ?? []);
      for (const [index, episode] of episodes.entries()) {
        const before = rows[index];
        const row = {
          ...episode,
          operatorId,
          subject,
          stationCode: report.stationCode ?? null,
          pileCode: report.pileCode ?? null,
          connectorCode: report.connectorCode ?? null,
          code: report.code ?? null,
          // An alarm stays with its asset when that has since moved to another station.
          stationId: before?.stationId ?? station?.id ?? null,
          pileId: before?.pileId ?? pileId,
          connectorId: before?.connectorId ?? connectorId,
          isNotified: before?.isNotified ?? false,
          alarmId: before?.alarmId ?? null,
        };
        if (isNewDanger(row, services.now())) {
          row.alarmId = await notify(row, station);
          row.isNotified = true;
        }
        if (!isEqual({ ...before, ...row }, { ...before }))
          changed.push({ id: before?.id, row, station });
      }
    }

    await insertMany(
      tx,
      'equipmentAlarms',
      changed.flatMap(({ id, row }) => (id ? [] : row)),
    );
    await updateMany(
      tx,
      'equipmentAlarms',
      ['id'],
      changed.flatMap(({ id, row }) => (id ? { id, ...row } : [])),
    );
    const ended = changed.flatMap(({ row }) => (row.clearedAt && row.alarmId) ?? []);
    await endAlarms(tx, ended, services.now());
    const places = changed.map(({ station }) => ({
      operatorId,
      stationId: station?.id ?? null,
      cityCode: station?.cityCode ?? null,
      countyCode: station?.countyCode ?? null,
    }));
    await publishChange(tx, 'equipmentAlarms', places);
  });
  return findings;
}
