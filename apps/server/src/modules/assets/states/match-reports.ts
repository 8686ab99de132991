import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { StatusReport } from './next-state.ts';

/** The pile that a report names, or else its station. */
const ownerOf = ({ pileCode, stationCode }: StatusReport) =>
  pileCode
    ? ({ table: 'piles', code: pileCode } as const)
    : stationCode && ({ table: 'stations', code: stationCode } as const);

/**
 * Each report's connector, if it has one. Some operators reuse a connector id on every pile, so a
 * report that names another of their piles or stations is not about the connector that kept the id.
 */
export async function matchReports(tx: Tx, operatorId: string, reports: readonly StatusReport[]) {
  const found = await tx
    .selectFrom('connectors')
    .innerJoin('piles', 'piles.id', 'connectors.pileId')
    .innerJoin('stations', 'stations.id', 'connectors.stationId')
    .select(['connectors.id', 'connectors.code', 'connectors.stationId', 'cityCode', 'countyCode'])
    .select(['piles.code as piles', 'stations.code as stations'])
    .where('connectors.operatorId', '=', operatorId)
    .where(isAnyOf('connectors.code', new Set(reports.map(({ connectorCode }) => connectorCode))))
    .execute();
  const byCode = new Map(found.map((connector) => [connector.code, connector]));
  const matches = reports.map((report) => {
    const [connector, owner] = [byCode.get(report.connectorCode), ownerOf(report)];
    const other = connector && owner && connector[owner.table] !== owner.code ? owner : undefined;
    return { connector, other };
  });

  const existing = new Set<string>();
  const others = matches.flatMap(({ other }) => other ?? []);
  for (const [table, named] of Map.groupBy(others, (other) => other.table)) {
    const rows = await tx
      .selectFrom(table)
      .select('code')
      .where('operatorId', '=', operatorId)
      .where(isAnyOf('code', new Set(named.map(({ code }) => code))))
      .execute();
    for (const { code } of rows) existing.add(`${table} ${code}`);
  }
  return matches.map(({ connector, other }) =>
    other && existing.has(`${other.table} ${other.code}`) ? undefined : connector,
  );
}
