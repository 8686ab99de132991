import { sql } from 'kysely';
import { insertMany, isAnyOf, records } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables/index.ts';
import { matchReports } from './match-reports.ts';
import { nextState, type State, type StatusReport } from './next-state.ts';

/** Applies the reports in turn. Answers which found their connector, and where a status changed. */
export async function storeStates(
  tx: Tx,
  operatorId: string,
  reports: readonly StatusReport[],
  now: Date,
) {
  const connectors = await matchReports(tx, operatorId, reports);
  const found = connectors.filter((connector) => connector !== undefined);
  const stored = await tx
    .selectFrom('connectorStates')
    .selectAll()
    .where(
      isAnyOf(
        'connectorId',
        found.map(({ id }) => id),
      ),
    )
    .execute();
  const states = new Map<number, State>(stored.map((state) => [state.connectorId, state]));

  const written = new Map<number, Row<'connectorStates'>>();
  const changes: { connector: (typeof found)[number]; state: State }[] = [];
  for (const [index, report] of reports.entries()) {
    const connector = connectors[index];
    if (!connector) continue;
    const before = written.get(connector.id) ?? states.get(connector.id);
    const state = nextState(before, report, now);
    if (!state) continue;
    written.set(connector.id, { connectorId: connector.id, ...state });
    if (state.status !== before?.status) changes.push({ connector, state });
  }

  await upsertStates(tx, [...written.values()]);
  await insertMany(
    tx,
    'connectorStateLog',
    changes.map(({ connector, state }) => ({
      connectorId: connector.id,
      status: state.status,
      at: state.since,
    })),
  );
  return {
    matched: connectors.map(Boolean),
    changedPlaces: changes.map(({ connector }) => connector),
  };
}

async function upsertStates(tx: Tx, states: readonly Row<'connectorStates'>[]): Promise<void> {
  if (states.length === 0) return;
  await sql`
    insert into connector_states select * from ${records('connectorStates', states)}
    on conflict (connector_id) do update set
      status = excluded.status, park_status = excluded.park_status, lock_status = excluded.lock_status,
      since = excluded.since, reported_at = excluded.reported_at, seen_at = excluded.seen_at`.execute(
    tx,
  );
}
