import type { Station } from '@evcs/cec102';
import type { Services } from '../../platform/services.ts';
import { saveStations, type StationBatch } from '../asset-changes/index.ts';
import type { StationDraft, StationOutcome } from '../assets/index.ts';
import type { QualityFinding } from '../messages/index.ts';

function toStationDraft({ pictures, ...station }: Station): StationDraft {
  const details = {
    ...station.details,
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
  const drafts = stations.map(toStationDraft);
  const outcomes = await saveStations(services, { ...batch, stations: drafts });
  return outcomes.map((outcome, index) => {
    const findings = outcome.warnings.map(({ kind, text }): QualityFinding => ({
      kind,
      field: warnedFields[kind],
      example: `StationID ${outcome.code}: ${text.zh} / ${text.en}`,
    }));
    const named = stations[index]?.operatorId;
    if (named && named !== batch.operatorId) {
      const example = `StationID ${outcome.code}: OperatorID "${named}"`;
      findings.push({ kind: 'foreignOperator', field: 'OperatorID', example });
    }
    return { ...outcome, findings };
  });
}
