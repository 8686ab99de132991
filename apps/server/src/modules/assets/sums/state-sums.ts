import { connectorStatus } from '@evcs/domain/enums';
import { type RawBuilder, sql } from 'kysely';
import { type Change, inserting, isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import { adding, columnsOf, orAdd, type Sums } from '../../../platform/db/sums.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { liveStates, noStates, stateOf } from '../states/live-counts.ts';
import type { StateCounts } from '../tables.ts';

export const countyStates: Sums = {
  table: 'countyStateSums',
  dimensions: ['operatorId', 'cityCode', 'countyCode', 'equipmentType'],
  measures: Object.keys(noStates),
};

export const stationStates: Sums = {
  table: 'stationStateSums',
  dimensions: [...countyStates.dimensions, 'stationId'],
  measures: countyStates.measures,
  key: ['stationId', 'equipmentType'],
};

const flags = liveStates.map(
  (state) =>
    sql`coalesce(connector_states.status = ${sql.lit(connectorStatus.code[state])}, false)::integer as ${sql.ref(state)}`,
);

/** A row in the shape of `station_state_sums` for each connector. */
export const connectorCounts = (which: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
  select stations.operator_id, city_code, county_code, piles.type as equipment_type, connectors.station_id,
    1 as connectors, ${sql.join(flags)}
  from connectors join piles on piles.id = connectors.pile_id join stations on stations.id = connectors.station_id
  left join connector_states on connector_id = connectors.id
  where connectors.service = 'inService' and ${which})`;

/** The caller holds the lock of the operator's statuses. */
export async function resumStates(tx: Tx, stationIds: ReadonlySet<number>): Promise<void> {
  await sql`
    with gone as (delete from station_state_sums where ${isAnyOf('stationId', stationIds)} returning *)
    ${adding(countyStates, sql`gone`, -1)}`.execute(tx);
  await sql`
    with fresh as (
      ${adding(stationStates, connectorCounts(isAnyOf('connectors.stationId', stationIds)))}
      returning ${columnsOf(stationStates)}
    ) ${adding(countyStates, sql`fresh`)}`.execute(tx);
}

type Place = Omit<Row<'stationStateSums'>, keyof StateCounts>;

export interface StatusMove {
  connector: Place & { isInService: boolean };
  from: number | undefined;
  to: number;
}

function netOf<Key extends object>(moves: readonly StatusMove[], keyOf: (place: Place) => Key) {
  const rows = new Map<string, Key & StateCounts>();
  for (const { connector, from, to } of moves) {
    if (!connector.isInService) continue;
    const key = keyOf(connector);
    const id = Object.values(key).join('|');
    const row = rows.get(id) ?? { ...key, ...noStates };
    const counts: StateCounts = row;
    const [left, entered] = [stateOf(from), stateOf(to)];
    if (left) counts[left]--;
    if (entered) counts[entered]++;
    rows.set(id, row);
  }
  return [...rows.values()];
}

const inCounty = ({ operatorId, cityCode, countyCode, equipmentType }: Place) => ({
  operatorId,
  cityCode,
  countyCode,
  equipmentType,
});
const atStation = (place: Place) => ({ ...inCounty(place), stationId: place.stationId });

/** What changes of status do to the sums, for the statement that stores them. */
export const movingStates = (moves: readonly StatusMove[]): Change[] => [
  inserting('stationStateSums', netOf(moves, atStation), orAdd(stationStates)),
  inserting('countyStateSums', netOf(moves, inCounty), orAdd(countyStates)),
];
