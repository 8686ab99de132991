import type { LiveCounts } from '@evcs/contract/equipment';
import { connectorStatus } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import { allOf, equals, hasId, inScope, type Where } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import { isHeard } from '../../operators/index.ts';
import type { StateCounts } from '../tables.ts';

export const liveStates = [
  'idle',
  'notCharging',
  'charging',
  'reserved',
  'fault',
  'offline',
] as const;

export const stateOf = (status: number | null | undefined) =>
  liveStates.find((state) => connectorStatus.code[state] === status);

export const noStates: Readonly<StateCounts> = {
  connectors: 0,
  idle: 0,
  notCharging: 0,
  charging: 0,
  reserved: 0,
  fault: 0,
  offline: 0,
};

export function presentStates({ connectors, ...counts }: StateCounts): LiveCounts {
  const known = sumBy(liveStates, (state) => counts[state]);
  return {
    ...counts,
    unknown: connectors - known,
    onlineRate: known > 0 ? (known - counts.offline) / known : null,
  };
}

/** How many connectors are in each state now. A silent operator's are unknown. */
export async function sumLiveStates(
  db: Db,
  scope: Scope,
  filters: Where & { station?: string; equipmentType?: number },
  now: Date,
): Promise<LiveCounts> {
  const counts = liveStates.map(
    (state) =>
      sql`coalesce(sum(${sql.ref(state)}) filter (where is_heard), 0) as ${sql.ref(state)}`,
  );
  const { rows } = await sql<StateCounts>`
    select coalesce(sum(connectors), 0) as connectors, ${sql.join(counts)} from (
      select *, ${isHeard('sums.operatorId', now)} as is_heard
      from ${sql.table(filters.station ? 'stationStateSums' : 'countyStateSums')} sums
      where ${allOf(
        inScope('sums', scope, filters),
        filters.station ? hasId('sums.stationId', filters.station) : undefined,
        equals('sums.equipmentType', filters.equipmentType),
      )} offset 0
    ) chosen`.execute(db);
  return presentStates(rows[0] ?? noStates);
}
