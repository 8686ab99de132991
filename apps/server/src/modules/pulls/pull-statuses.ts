import { chunk } from 'es-toolkit/array';
import { recordStatuses } from '../assets/index.ts';
import { callOperator, pullStationsJob } from '../links/index.ts';
import { recordFindings } from '../messages/index.ts';
import { attemptPull, type PullContext, sampleStationCodes } from './pull-attempt.ts';
import { findListedStations } from './queries.ts';

const stationsPerCall = 50;

async function askForStatuses(services: PullContext, operatorId: string, stationCodes: string[]) {
  // The statuses are dated when the question was sent, so that a push that came before the answer counts as
  // newer.
  const at = services.now();
  const reply = await callOperator(services, operatorId, 'query_station_status', { stationCodes });
  return (reply.stations ?? []).flatMap(({ stationCode, connectors = [] }) =>
    connectors.map((status) => ({ stationCode, ...status, at })),
  );
}

export const pullStatuses = (services: PullContext, operatorId: string) =>
  attemptPull(services, operatorId, 'statuses', async ({ isTesting }) => {
    const { db, jobs, now } = services;
    const codes = isTesting
      ? await sampleStationCodes(services, operatorId)
      : (await findListedStations(db, operatorId)).map(({ code }) => code);

    let count = 0;
    for (const asked of chunk(codes, stationsPerCall)) {
      const statuses = await askForStatuses(services, operatorId, asked);
      count += statuses.length;
      if (isTesting) continue;
      const results = await recordStatuses(services, { operatorId, statuses });
      const findings = statuses
        .filter((_, index) => results[index] === 'unknownConnector')
        .map(
          ({ connectorCode: example }) =>
            ({ kind: 'unknownConnector', field: 'ConnectorID', example }) as const,
        );
      await recordFindings(db, operatorId, findings, now());
      if (findings.length > 0) await jobs.enqueue(db, pullStationsJob, { operatorId });
    }
    return { count };
  });
