import { minutesAfter } from '@evcs/domain/time';
import { transact } from '../../platform/db/transact.ts';
import { markMissing } from '../assets/index.ts';
import { receiveStations } from '../feed/index.ts';
import { withOperatorPeer } from '../links/index.ts';
import { recordFindings } from '../messages/index.ts';
import { lockOperator } from '../operators/index.ts';
import { pageSize, PageTally } from './page-tally.ts';
import { attemptPull, type PullContext } from './pull-attempt.ts';
import { findChangedStationCodes, findStationsAsOf } from './queries.ts';

/** The operator's clock may be behind ours. */
const overlapMinutes = 10;

async function readPage(
  services: PullContext,
  operatorId: string,
  page: number,
  changedSince?: Date,
) {
  const { reply, exchanges } = await withOperatorPeer(services, operatorId, (peer) =>
    peer.call('query_stations_info', { changedSince, page, pageSize }),
  );
  const hasSkipped = exchanges
    .flatMap(({ findings }) => findings)
    .some(({ kind, field }) => kind === 'entrySkipped' && field === 'StationInfos');
  return { reply, hasSkipped };
}

const markTheRest = (
  { db, now }: PullContext,
  operatorId: string,
  seen: Set<string>,
  began: Date,
) =>
  transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    // A station pushed meanwhile may be newer than the pages that were read.
    const pushed = await findChangedStationCodes(tx, operatorId, began);
    const missing = await markMissing(tx, operatorId, [...seen, ...pushed], now());
    const findings = missing.map(
      (code) => ({ kind: 'missingStation', field: 'StationID', example: code }) as const,
    );
    await recordFindings(tx, operatorId, findings, now());
  });

/** Stores each page as it comes. Only a full pull that arrived complete marks the stations that it lacked. */
export const pullStations = (services: PullContext, operatorId: string, { full = false } = {}) =>
  attemptPull(services, operatorId, full ? 'allStations' : 'changedStations', async (link) => {
    const { db, now } = services;
    const began = now();
    const asOf = full ? null : await findStationsAsOf(db, operatorId);
    const changedSince = asOf ? minutesAfter(asOf, -overlapMinutes) : undefined;
    const tally = new PageTally();

    for (let page = 1, hasMore = true; hasMore; page++) {
      const { reply, hasSkipped } = await readPage(services, operatorId, page, changedSince);
      const { stations = [] } = reply;
      hasMore = tally.add(reply, hasSkipped);
      if (stations.length === 0) continue;
      const batch = { operatorId, stations, dryRun: link.isTesting };
      const findings = (await receiveStations(services, batch)).flatMap((each) => each.findings);
      await recordFindings(db, operatorId, findings, now());
    }

    const { codes, shortfall } = tally;
    if (!changedSince && !shortfall && !link.isTesting) {
      await markTheRest(services, operatorId, codes, began);
    }
    return { count: codes.size, shortfall };
  });
