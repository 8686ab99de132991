import type { Station } from '@evcs/cec102';
import { minutesAfter } from '@evcs/domain/time';
import { transact } from '../../platform/db/transact.ts';
import { retireOmitted } from '../asset-changes/index.ts';
import type { PulledList } from '../assets/index.ts';
import { readAhead } from '../../platform/read-ahead.ts';
import { receiveStations } from '../feed/index.ts';
import { withOperatorPeer } from '../links/index.ts';
import { recordFindings } from '../messages/index.ts';
import { lockOperator } from '../operators/index.ts';
import { pageSize, PageTally } from './page-tally.ts';
import { attemptPull, isRequestRefused, type PullContext } from './pull-attempt.ts';
import { findChangedStationCodes, findStationsAsOf } from './queries.ts';

/**
 * The operator compares LastQueryTime with its own clock, and its replies do not show that clock. A day
 * covers any wrong time zone, and the nightly full pull covers a clock that is slower still.
 */
const overlapMinutes = 24 * 60;

async function readPage(
  services: PullContext,
  operatorId: string,
  page: number,
  changedSince?: Date,
) {
  const { reply, exchanges } = await withOperatorPeer(services, operatorId, (peer) =>
    peer.call('query_stations_info', { changedSince, page, pageSize }),
  );
  const skipped = exchanges
    .flatMap(({ findings }) => findings)
    .filter(({ kind }) => kind === 'entrySkipped');
  const hasSkipped = skipped.some(({ field }) => field === 'StationInfos');
  const hasSkippedEquipment = skipped.some(({ field }) =>
    /EquipmentInfos|ConnectorInfos/.test(field),
  );
  return { reply, hasSkipped, hasSkippedEquipment };
}

function noteEquipment(list: PulledList, stations: readonly Station[]): void {
  const codesOf = (assets: { code: string }[]) => new Set(assets.map(({ code }) => code));
  for (const { code, piles } of stations) {
    if (piles) list.pilesOfStation.set(code, codesOf(piles));
    for (const pile of piles ?? []) {
      // Two stations may use one pile id, and then neither list must retire the other's connectors.
      const known = list.connectorsOfPile.get(pile.code) ?? new Set<string>();
      if (pile.connectors.length > 0)
        list.connectorsOfPile.set(pile.code, known.union(codesOf(pile.connectors)));
    }
  }
}

const retireTheRest = (
  { db, now }: PullContext,
  operatorId: string,
  list: PulledList,
  began: Date,
) =>
  transact(db, async (tx) => {
    await lockOperator(tx, operatorId);
    // A station pushed meanwhile may be newer than the pages that were read.
    const pushed = await findChangedStationCodes(tx, operatorId, began);
    const missing = await retireOmitted(
      tx,
      operatorId,
      { ...list, stationCodes: list.stationCodes.union(new Set(pushed)) },
      now(),
    );
    const findings = missing.map(
      (code) => ({ kind: 'missingStation', field: 'StationID', example: code }) as const,
    );
    await recordFindings(tx, operatorId, findings, now());
  });

/** Stores each page as it comes. Only a full pull that arrived complete retires what it lacked. */
export const pullStations = (services: PullContext, operatorId: string, { full = false } = {}) =>
  attemptPull(services, operatorId, full ? 'allStations' : 'changedStations', async (link) => {
    const { db, now } = services;
    const began = now();
    const asOf = full ? null : await findStationsAsOf(db, operatorId);
    const changedSince = asOf ? minutesAfter(asOf, -overlapMinutes) : undefined;
    const tally = new PageTally({ mayBeEmpty: changedSince !== undefined });
    const list: PulledList = {
      stationCodes: tally.codes,
      pilesOfStation: new Map(),
      connectorsOfPile: new Map(),
    };

    async function* readPages(): AsyncGenerator<Station[]> {
      for (let page = 1, hasMore = true; hasMore; page++) {
        const read = await readPage(services, operatorId, page, changedSince).catch(
          (error: unknown) => {
            if (!isRequestRefused(error) || !tally.endAtRefusal()) throw error;
          },
        );
        if (!read) break;
        const { reply, hasSkipped, hasSkippedEquipment } = read;
        const { stations = [] } = reply;
        const known = tally.codes.size;
        hasMore = tally.add(reply, hasSkipped);
        if (tally.codes.size === known) continue;
        // Equipment that could not be read was not omitted, so such a page retires none.
        if (!hasSkippedEquipment) noteEquipment(list, stations);
        yield stations;
      }
    }

    for await (const stations of readAhead(readPages())) {
      const batch = { operatorId, stations, source: 'pull', dryRun: link.isTesting } as const;
      const findings = (await receiveStations(services, batch)).flatMap((each) => each.findings);
      await recordFindings(db, operatorId, findings, now());
    }

    const { codes, shortfall } = tally;
    if (!changedSince && !shortfall && !link.isTesting) {
      await retireTheRest(services, operatorId, list, began);
    }
    return { count: codes.size, shortfall };
  });
