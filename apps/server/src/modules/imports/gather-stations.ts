import { faults } from '../../platform/sheets/faults.ts';
import { stationFile } from './kinds.ts';
import type { Position } from './problem.ts';
import type { StationRow } from './rows/station-row.ts';
import type { TableRow } from './rows/table-row.ts';

/** A station's rows may lie anywhere in a file, so they are gathered in memory. */
const maxStationRows = 300_000;

type Facts = Record<string, string | number | null>;

export interface GatheredPile {
  facts: NonNullable<StationRow['pile']>;
  stationKey: string;
  connectors: NonNullable<StationRow['connector']>[];
}

export interface GatheredStation {
  /** Its first row. */
  position: Position;
  facts: StationRow['station'];
  piles: GatheredPile[];
}

/** Joins the rows of each station. A later row may add to an earlier one, never contradict it. */
export class StationGatherer {
  readonly #stations = new Map<string, GatheredStation>();
  readonly #piles = new Map<string, GatheredPile>();
  readonly #connectors = new Map<string, { facts: Facts; pile: string }>();
  readonly #creditCodes = new Map<string, string>();
  #rows = 0;

  stations(): GatheredStation[] {
    return [...this.#stations.values()];
  }

  /** Says whether the row named no new station, pile or connector. A contradiction rejects it. */
  add(
    row: TableRow,
    { station, pile, connector }: StationRow,
    stationKey: string,
  ): 'added' | 'repeated' | 'rejected' {
    if (++this.#rows > maxStationRows) throw faults.tooManyRows(maxStationRows);
    const knownStation = this.#stations.get(stationKey);
    const knownPile = pile && this.#piles.get(pile.pile);
    const knownConnector = connector && this.#connectors.get(connector.connector);

    if (knownPile && knownPile.stationKey !== stationKey) {
      row.reject(
        { zh: '在前面的行中属于另一座充电站', en: 'belongs to another station on an earlier line' },
        stationFile.fields.pile,
      );
    } else if (knownConnector && knownConnector.pile !== pile?.pile) {
      row.reject(
        { zh: '在前面的行中属于另一台充电桩', en: 'belongs to another pile on an earlier line' },
        stationFile.fields.connector,
      );
    }
    const pairs: [Facts | undefined, Facts | null][] = [
      [knownStation?.facts, station],
      [knownPile?.facts, pile],
      [knownConnector?.facts, connector],
    ];
    for (const [known, given] of pairs)
      rejectDifferences(row, known, given, knownStation?.position);
    const [owner, { ownerCreditCode }] = [station.ownerId ?? station.owner ?? '', station];
    if (ownerCreditCode && (this.#creditCodes.get(owner) ?? ownerCreditCode) !== ownerCreditCode) {
      row.reject(
        {
          zh: '与该所属方在前面的行中的代码不一致',
          en: "differs from this owner's code on an earlier line",
        },
        stationFile.fields.ownerCreditCode,
      );
    }
    if (row.problems.length > 0) return 'rejected';
    if (ownerCreditCode) this.#creditCodes.set(owner, ownerCreditCode);
    for (const [known, given] of pairs) fillGaps(known, given);

    const itsStation = knownStation ?? { position: row.position, facts: station, piles: [] };
    this.#stations.set(stationKey, itsStation);
    if (!pile) return knownStation ? 'repeated' : 'added';

    const itsPile = knownPile ?? { facts: pile, stationKey, connectors: [] };
    if (!knownPile) itsStation.piles.push(itsPile);
    this.#piles.set(pile.pile, itsPile);
    if (!connector || knownConnector) return knownPile ? 'repeated' : 'added';

    itsPile.connectors.push(connector);
    this.#connectors.set(connector.connector, { facts: connector, pile: pile.pile });
    return 'added';
  }
}

function rejectDifferences(
  row: TableRow,
  known: Facts | undefined,
  given: Facts | null,
  first?: Position,
) {
  if (!known || !given || !first) return;
  for (const [name, value] of Object.entries(given)) {
    if (value === null || (known[name] ?? value) === value) continue;
    const zh = `与同一充电站前面的行（自第 ${first.line} 行起）不一致`;
    const en = `differs from an earlier row of the station that starts on line ${first.line}`;
    row.reject({ zh, en }, stationFile.fields[name]);
  }
}

function fillGaps(known: Facts | undefined, given: Facts | null) {
  if (!known || !given) return;
  for (const [name, value] of Object.entries(given)) known[name] ??= value;
}
