import type { StationPower } from '@evcs/cec102';
import { toKw } from '@evcs/domain/energy';
import { maxRatedKw } from '@evcs/domain/register';
import { formatDateTime } from '@evcs/domain/time';
import type { AssetCodes, AssetMatch } from '../assets/index.ts';
import type { QualityFinding } from '../messages/index.ts';
import type { LatestPower } from './tables.ts';

/** A station's part of a message, and when the message arrived. */
export type PowerReport = StationPower & { arrivedAt: Date };

/** The readings of one report that can be kept, and why the others cannot. */
export interface JudgedPower {
  station?: LatestPower;
  piles: LatestPower[];
  connectors: LatestPower[];
  findings: QualityFinding[];
}

const maxEquipmentW = maxRatedKw * 1000;
const maxUnratedStationW = 30_000_000;

/** The register may lack some of a station's piles, so the limit lies well above its rating. */
const maxStationW = (ratedW: number | null) =>
  ratedW ? Math.min(Math.max(3 * ratedW, maxEquipmentW), 1e9) : maxUnratedStationW;

/** A sum with an unknown part is unknown. */
function sumOf(parts: (number | undefined)[]): number | undefined {
  const known = parts.filter((part) => part !== undefined);
  const isWhole = known.length > 0 && known.length === parts.length;
  return isWhole ? known.reduce((sum, part) => sum + part) : undefined;
}

const wireFields = {
  station: { id: 'StationID', power: 'StationRealTimePower' },
  pile: { id: 'EquipmentID', power: 'EquipRealTimePower' },
  connector: { id: 'ConnectorID', power: 'ConnectorRealTimePower' },
};

export function judgePower(
  report: PowerReport,
  match: (codes: AssetCodes) => AssetMatch,
  times: { from: Date; until: Date },
): JudgedPower {
  const { stationCode, piles = [] } = report;
  const judged: JudgedPower = { piles: [], connectors: [], findings: [] };
  const note = (kind: QualityFinding['kind'], field: string, example: string) =>
    void judged.findings.push({ kind, field, example });
  const { station } = match({ stationCode });
  if (!station) {
    note('powerOfUnknownAsset', 'StationID', `StationID: "${stationCode}"`);
    return judged;
  }

  /** Gives the power if it is possible, and hands the reading to `keep` if all of it is sound. */
  function check(
    kind: keyof typeof wireFields,
    code: string,
    { assetId, at, watts }: Partial<LatestPower> & { at: Date },
    keep: (reading: LatestPower) => void,
  ): number | undefined {
    if (watts === undefined) return undefined;
    const { id, power } = wireFields[kind];
    const maxW = kind === 'station' ? maxStationW(station?.ratedW ?? null) : maxEquipmentW;
    if (Math.abs(watts) > maxW) {
      return note('impossiblePower', power, `${id} ${code}: ${toKw(watts)} kW`);
    }
    if (at < times.from || at > times.until) {
      return note('powerTime', 'DataTime', `${id} ${code}: ${formatDateTime(at)}`);
    }
    if (assetId) keep({ assetId, at, watts });
    else note('powerOfUnknownAsset', id, `StationID ${stationCode}: ${id} "${code}"`);
    return watts;
  }

  const stationAt = report.at ?? piles[0]?.at ?? piles[0]?.connectors?.[0]?.at ?? report.arrivedAt;
  const pileWatts = piles.map(({ pileCode, at = stationAt, watts, connectors = [] }) => {
    const connectorWatts = connectors.map(({ connectorCode, ...sent }) => {
      const assetId = match({ stationCode, pileCode, connectorCode }).connectorId;
      const reading = { assetId, at: sent.at ?? at, watts: sent.watts };
      return check('connector', connectorCode, reading, (kept) => judged.connectors.push(kept));
    });
    const assetId = match({ stationCode, pileCode }).pileId;
    const reading = { assetId, at, watts: watts ?? sumOf(connectorWatts) };
    return check('pile', pileCode, reading, (kept) => judged.piles.push(kept));
  });
  const reading = { assetId: station.id, at: stationAt, watts: report.watts ?? sumOf(pileWatts) };
  check('station', stationCode, reading, (kept) => (judged.station = kept));
  return judged;
}
