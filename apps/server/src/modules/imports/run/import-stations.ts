import { stationStatus } from '@evcs/domain/enums';
import type { Services } from '../../../platform/services.ts';
import { saveStations } from '../../asset-changes/index.ts';
import type { PileDraft, StationDraft, StationOutcome } from '../../assets/index.ts';
import { dropListedFacts } from '../as-listed.ts';
import { checkFile, type ImportRequest } from '../check-file.ts';
import { checkOperator } from '../columns/common-fields.ts';
import { type GatheredPile, type GatheredStation, StationGatherer } from '../gather-stations.ts';
import { loadStations } from '../identity/known-stations.ts';
import { stationFile } from '../kinds.ts';
import { findOtherOperators } from '../other-operators.ts';
import { addWarning, type ImportReport } from '../report.ts';
import { readStationRow } from '../rows/station-row.ts';
import { summariseStations } from './summaries.ts';

const batchSize = 500;

/** Freezing and removal are the platform's to say, though an export shows them. */
const platformStatuses = new Set([stationStatus.code.frozen, stationStatus.code.removed]);

/** Checks and gathers every row, then saves the stations, one transaction per batch. */
export async function importStations(
  services: Services,
  request: ImportRequest,
): Promise<ImportReport> {
  const { operatorId, dryRun = false } = request;
  const otherOperators = await findOtherOperators(services.db, operatorId);
  const known = await loadStations(services, operatorId);
  const gatherer = new StationGatherer();
  const { report } = await checkFile(stationFile, request, async (row, checked) => {
    checkOperator(row, otherOperators);
    const read = readStationRow(row, request.datum);
    const key = read && (await known.identify(row, read));
    if (key && gatherer.add(row, read, key) === 'repeated') checked.unchanged += 1;
  });
  if (report.questions.length > 0 || (report.refused && !dryRun)) return report;

  const gathered = gatherer.stations();
  const saved: { draft: StationDraft; outcome: StationOutcome }[] = [];
  for (let done = 0; done < gathered.length; done += batchSize) {
    request.signal?.throwIfAborted();
    const batch = gathered.slice(done, done + batchSize);
    await dropListedFacts(services.db, operatorId, batch);
    const drafts = batch.map((station) => ({
      ...toDraft(station),
      ...known.codesOf(station.facts.id),
    }));
    const outcomes = await saveStations(services, {
      operatorId,
      stations: drafts,
      source: 'file',
      dryRun,
    });
    for (const [index, { position }] of batch.entries()) {
      const [draft, outcome] = [drafts[index], outcomes[index]];
      if (!draft || !outcome) continue;
      if (outcome.result !== 'unchanged') saved.push({ draft, outcome });
      report[outcome.result] += 1;
      for (const { text } of outcome.warnings) addWarning(report, { ...position, cause: text });
    }
    request.onProgress?.({ phase: 'storing', done: done + batch.length, total: gathered.length });
  }
  return { ...report, summary: summariseStations(saved) };
}

// An unknown cell is left out of a draft, so that the stored value stays.
function toDraft({ facts, piles }: GatheredStation): StationDraft {
  const { lng, lat, dcPiles, acPiles, status } = facts;
  const isWhole = facts.countedBy === 'type' || (dcPiles !== null && acPiles !== null);
  const bothKinds = isWhole ? (dcPiles ?? 0) + (acPiles ?? 0) : undefined;
  return {
    code: facts.id ?? undefined,
    name: facts.name ?? undefined,
    areaCode: facts.areaCode ?? undefined,
    city: facts.city ?? undefined,
    district: facts.district ?? undefined,
    address: facts.address ?? undefined,
    position: lng === null || lat === null ? undefined : { lng, lat },
    type: facts.type ?? undefined,
    status: status === null || platformStatuses.has(status) ? undefined : status,
    siteKind: facts.siteKind ?? undefined,
    inServiceOn: facts.inService ?? undefined,
    declaredPiles: facts.piles ?? bothKinds,
    declaredDcPiles: dcPiles ?? undefined,
    declaredAcPiles: acPiles ?? undefined,
    details: {
      serviceTel: facts.phone ?? undefined,
      openingHours: facts.hours ?? undefined,
      electricityFee: facts.tariff ?? undefined,
      ownerId: facts.ownerId ?? undefined,
      uniqueId: facts.uniqueId ?? undefined,
      gridAccount: facts.gridAccount ?? undefined,
      capacityKva: facts.capacity === null ? undefined : facts.capacity / 10_000,
      parkingSpaces: facts.bays ?? undefined,
    },
    townshipCode: facts.township ?? undefined,
    owner:
      (facts.owner ?? facts.ownerCreditCode)
        ? { name: facts.owner ?? undefined, creditCode: facts.ownerCreditCode ?? undefined }
        : undefined,
    keepsMissingMark: true,
    piles: piles.map(toPileDraft),
  };
}

function toPileDraft({ facts, connectors }: GatheredPile): PileDraft {
  return {
    code: facts.pile,
    name: facts.pileName ?? undefined,
    type: facts.pileType ?? undefined,
    ratedW: facts.pilePower ?? undefined,
    status: facts.pileStatus ?? undefined,
    details: {
      uniqueId: facts.pileUniqueId ?? undefined,
      serialNumber: facts.pileSerial ?? undefined,
    },
    connectors: connectors.map((each) => ({
      code: each.connector,
      name: each.connectorName ?? undefined,
      type: each.connectorType ?? undefined,
      ratedW: each.connectorPower ?? undefined,
      status: each.connectorStatus ?? undefined,
      details: { uniqueId: each.connectorUniqueId ?? undefined },
    })),
  };
}
