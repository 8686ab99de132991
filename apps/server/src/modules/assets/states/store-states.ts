import { sql } from 'kysely';
import { applyChanges, inserting } from '../../../platform/db/bulk.ts';
import type { Tx } from '../../../platform/db/db.ts';
import type { Owned } from '../../../platform/db/owned.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { publishing } from '../../../platform/live.ts';
import { movingStates, type StatusMove } from '../sums/state-sums.ts';
import { type Match, matchReports } from './match-reports.ts';
import { nextState, type State, type StatusReport } from './next-state.ts';

const orReplace = sql`on conflict (connector_id) do update set
  status = excluded.status, park_status = excluded.park_status, lock_status = excluded.lock_status,
  since = excluded.since, reported_at = excluded.reported_at, seen_at = excluded.seen_at,
  stamped_at = excluded.stamped_at, is_stamped = excluded.is_stamped`;

/**
 * Applies the reports in turn. Returns which of them found their connector.
 */
export async function storeStates(tx: Tx, reports: readonly Owned<StatusReport>[], now: Date) {
  const connectors = await matchReports(tx, reports);
  const written = new Map<number, Row<'connectorStates'>>();
  const changes: (StatusMove & { connector: Match; state: State })[] = [];
  for (const [index, report] of reports.entries()) {
    const connector = connectors[index];
    if (!connector) continue;
    const before = written.get(connector.id) ?? (connector.status === null ? undefined : connector);
    const state = nextState(before, report, now);
    if (!state) continue;
    written.set(connector.id, { connectorId: connector.id, ...state });
    if (state.status !== before?.status)
      changes.push({ connector, state, from: before?.status, to: state.status });
  }

  await applyChanges(
    tx,
    publishing(
      'connectors',
      changes.map(({ connector }) => connector),
    ),
    inserting('connectorStates', [...written.values()], orReplace),
    inserting(
      'connectorStateLog',
      changes.map(({ connector, state }) => ({
        connectorId: connector.id,
        status: state.status,
        at: state.since,
      })),
    ),
    ...movingStates(changes),
  );
  return connectors.map(Boolean);
}
