import { dialectOf, speaks, type Station } from '@evcs/cec102';
import type { Db } from '../../platform/db/db.ts';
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
