import { dialectOf, speaks, type Station } from '@evcs/cec102';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { conflict } from '../../platform/refusal.ts';
import type { Services } from '../../platform/services.ts';
import { saveStations, type StationBatch } from '../asset-changes/index.ts';
import type { StationDraft, StationOutcome } from '../assets/index.ts';
import type { QualityFinding } from '../messages/index.ts';

/** A sender may carry other companies' stations, and name such a company in either field or in both. */
function partiesOf(
  { operatorId: named, details }: Station,
  sender: string,
): StationDraft['details'] {
  if (!named) return {};
  if (named === sender) return { hostedOperatorId: null };
  const ownerId = !details?.ownerId || details.ownerId === sender ? named : details.ownerId;
  return { ownerId, hostedOperatorId: ownerId === named ? null : named };
}

/** A dialect that lists its companies expects one link to carry several. */
async function hostsOthers(db: Db, operatorId: string): Promise<boolean> {
  const { linkOptions } = await db
    .selectFrom('operators')
    .select('linkOptions')
    .where('id', '=', operatorId)
    .executeTakeFirstOrThrow();
  return speaks(dialectOf(linkOptions.dialect), 'query_operator_info');
}

function toStationDraft({ pictures, ...station }: Station, sender: string): StationDraft {
  const details = {
    ...station.details,
    ...partiesOf(station, sender),
    ...(pictures?.length && { pictures: pictures.join('\n') }),
  };
  return { ...station, details, listsAllPiles: true };
}

const warnedFields = {
  unknownPlace: 'AreaCode',
  unknownAreaCode: 'AreaCode',
  positionElsewhere: 'StationLng',
  idClash: 'ConnectorID',
  implausiblePower: 'Power',
  dateWaits: 'OfficialRunTime',
};

export interface ReceivedStation extends StationOutcome {
  findings: QualityFinding[];
}

/**
 * Stores stations that were pushed or pulled, and returns their outcomes in order. The caller
 * records the findings. A station belongs to its sender, whichever operator it names.
 */
export async function receiveStations(
  services: Pick<Services, 'db' | 'province' | 'now'>,
  { stations, ...batch }: Omit<StationBatch, 'stations'> & { stations: Station[] },
): Promise<ReceivedStation[]> {
  const sender = batch.operatorId;
  const namesOthers = stations.some(({ operatorId = sender }) => operatorId !== sender);
  const isHost = namesOthers && (await hostsOthers(services.db, sender));
  const drafts = stations.map((station) => toStationDraft(station, sender));
  const outcomes = await saveStations(services, { ...batch, stations: drafts });
  return outcomes.map((outcome, index) => {
    const findings = outcome.warnings.map(({ kind, text }): QualityFinding => ({
      kind,
      field: warnedFields[kind],
      example: `StationID ${outcome.code}: ${text.zh} / ${text.en}`,
    }));
    const named = stations[index]?.operatorId;
    if (named && named !== sender && !isHost) {
      const example = `StationID ${outcome.code}: OperatorID "${named}"`;
      findings.push({ kind: 'foreignOperator', field: 'OperatorID', example });
    }
    return { ...outcome, findings };
  });
}

/** A replayed message must not undo what a later push or pull has said of its stations. */
export async function refuseOutdated(
  db: Db,
  operatorId: string,
  stations: Station[],
  sentAt: Date,
): Promise<void> {
  const { rows } = await sql<{ code: string }>`
    select code from stations where operator_id = ${operatorId} and code = any(${stations.map(({ code }) => code)}::text[])
      and (updated_at > ${sentAt} or missing_since is null and exists (
        select from pulls where operator_id = ${operatorId} and kind = 'allStations' and succeeded_at > ${sentAt}))
    limit 1`.execute(db);
  if (!rows[0]) return;
  throw conflict({
    zh: `充电站 ${rows[0].code} 在该报文之后已有更新的数据，不能重放。请同步充电站，或请运营商重新发送`,
    en: `Station ${rows[0].code} has newer data than this message. Pull the stations, or have the operator send it again`,
  });
}
