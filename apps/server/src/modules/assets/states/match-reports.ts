import { sql } from 'kysely';
import type { Tx } from '../../../platform/db/db.ts';
import { givenCodes, type Owned, ownedKey } from '../../../platform/db/owned.ts';
import type { State, StatusReport } from './next-state.ts';

/** A connector with its place, the codes of its pile and station, and its state if it has one. */
export type Match = Owned<{
  id: number;
  code: string;
  stationId: number;
  cityCode: string | null;
  countyCode: string | null;
  equipmentType: number | null;
  isInService: boolean;
  piles: string;
  stations: string;
}> &
  (State | { status: null });

/** The pile that a report names, or else its station. */
const ownerOf = ({ pileCode, stationCode }: StatusReport) =>
  pileCode
    ? ({ table: 'piles', code: pileCode } as const)
    : stationCode && ({ table: 'stations', code: stationCode } as const);

/**
 * Finds each report's connector. Some operators reuse a connector id on every pile, so a report that names
 * another pile or station does not match the connector that has the id.
 */
export async function matchReports(
  tx: Tx,
  reports: readonly Owned<StatusReport>[],
): Promise<(Match | undefined)[]> {
  const found = await sql<Match>`
    select given.*, connector.id, station_id, station.*, state.*,
      pile.*, service = 'inService' as is_in_service
    from ${givenCodes(reports, ({ connectorCode }) => connectorCode)}
    cross join lateral (
      select * from connectors where operator_id = given.operator_id and code = given.code limit 1
    ) connector
    cross join lateral (
      select code as piles, type as equipment_type from piles where id = pile_id limit 1
    ) pile
    cross join lateral (
      select code as stations, city_code, county_code from stations where id = station_id limit 1
    ) station
    left join lateral (
      select * from connector_states where connector_id = connector.id limit 1
    ) state on true`.execute(tx);
  const byCode = new Map(found.rows.map((row) => [ownedKey(row.operatorId, row.code), row]));
  const matches = reports.map((report) => {
    const { operatorId, connectorCode } = report;
    const [connector, owner] = [byCode.get(ownedKey(operatorId, connectorCode)), ownerOf(report)];
    const isElsewhere = connector && owner && connector[owner.table] !== owner.code;
    return { connector, other: isElsewhere ? { operatorId, ...owner } : undefined };
  });

  const existing = new Set<string>();
  const others = matches.flatMap(({ other }) => other ?? []);
  for (const [table, named] of Map.groupBy(others, (other) => other.table)) {
    const { rows } = await sql<Owned<{ code: string }>>`
      select operator_id, code from ${givenCodes(named, ({ code }) => code)}
      join ${sql.table(table)} using (operator_id, code)`.execute(tx);
    for (const { operatorId, code } of rows) existing.add(table + ownedKey(operatorId, code));
  }
  return matches.map(({ connector, other }) =>
    other && existing.has(other.table + ownedKey(other.operatorId, other.code))
      ? undefined
      : connector,
  );
}
