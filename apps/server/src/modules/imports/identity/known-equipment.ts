import type { Db } from '../../../platform/db/db.ts';
import {
  atStation,
  bareNumber,
  isLocalConnector,
  isLocalPile,
  LocalNumbers,
} from '../../assets/index.ts';
import { orderFields } from '../columns/order-fields.ts';
import type { OrderRow } from '../rows/order-row.ts';
import type { StationRow } from '../rows/station-row.ts';
import type { TableRow } from '../rows/table-row.ts';

type Level = 'piles' | 'connectors';

const readCodes = (db: Db, level: Level, operatorId: string) =>
  db
    .selectFrom(db.selectFrom(level).select(['code', 'stationId', 'operatorId']).as('equipment'))
    .innerJoin('stations', 'stations.id', 'equipment.stationId')
    .select(['equipment.code', 'stations.code as stationKey'])
    .where('equipment.operatorId', '=', operatorId)
    .execute();

interface Station {
  key: string;
  code: string;
}

/** The ids of an operator's piles, or of its connectors: those that are stored, and those that a file adds. */
class Codes {
  readonly stationKeys = new Map<string, string>();
  readonly #numbers = new LocalNumbers<string>();

  add(stationKey: string, code: string): void {
    this.stationKeys.set(code, stationKey);
    this.#numbers.add(stationKey, code);
  }

  /** The id under which a station's local number is stored, or is to be. */
  codeOf({ key, code: stationCode }: Station, number: string): string {
    const own = this.#numbers.find(key, number);
    if (own) return own;
    const code = this.stationKeys.has(number) ? atStation(stationCode, number) : number;
    this.add(key, code);
    return code;
  }
}

export async function loadEquipment(db: Db, operatorId: string) {
  const [piles, connectors] = [new Codes(), new Codes()];
  for (const { stationKey, code } of await readCodes(db, 'piles', operatorId))
    piles.add(stationKey, code);
  for (const { stationKey, code } of await readCodes(db, 'connectors', operatorId))
    if (isLocalConnector(bareNumber(code))) connectors.add(stationKey, code);

  return {
    stationKeyOf: (pileCode: string) => piles.stationKeys.get(pileCode),

    /** Replaces a row's local numbers with the ids that they have at its station. */
    placeAt(station: Station, { pile, connector }: StationRow): void {
      if (!pile) return;
      const number = pile.pile;
      if (isLocalPile(number)) pile.pile = piles.codeOf(station, number);
      if (!connector) return;
      if (connector.connector.startsWith(`${number}-`))
        connector.connector = pile.pile + connector.connector.slice(number.length);
      else if (isLocalConnector(connector.connector))
        connector.connector = connectors.codeOf(station, connector.connector);
    },
  };
}

/** The returned function rejects an order that names no station, and a pile number that several stations have. */
export async function sharedPileChecker(db: Db, operatorId: string) {
  const stored = await readCodes(db, 'piles', operatorId);
  const shared = new Set(
    [...Map.groupBy(stored, ({ code }) => bareNumber(code))]
      .filter(([number, piles]) => piles.length > 1 && isLocalPile(number))
      .map(([number]) => number),
  );
  return (row: TableRow, { namedStation, pileCode, connectorCode }: OrderRow): void => {
    if (namedStation !== null || pileCode === null || !shared.has(pileCode)) return;
    if (connectorCode !== null && !isLocalConnector(connectorCode)) return;
    row.reject(
      {
        zh: '多座充电站都有这个桩号，而此行没有写明是哪座充电站',
        en: 'is a pile number that several stations have, and the row names no station',
      },
      row.read(orderFields.pile) === null ? orderFields.pileName : orderFields.pile,
    );
  };
}
