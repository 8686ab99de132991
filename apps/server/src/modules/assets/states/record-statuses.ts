import { type Batch, ownedBy } from '../../../platform/db/owned.ts';
import { transact } from '../../../platform/db/transact.ts';
import { publishChange } from '../../../platform/live.ts';
import type { Services } from '../../../platform/services.ts';
import { prepareHistory } from './history.ts';
import { historyTimesOf, type StatusReport } from './next-state.ts';
import { noteOperatorsHeard, placesOfOperators } from './status-spells.ts';
import { storeStates } from './store-states.ts';

type Outcome = 'recorded' | 'unknownConnector';

/** The one path for connectors' statuses, pushed or pulled. They apply, and are answered, in the order given. */
export async function recordStatuses(
  { db, now: clock }: Pick<Services, 'db' | 'now'>,
  batch: Batch<'statuses', StatusReport>,
): Promise<Outcome[]> {
  const statuses =
    batch.operatorId === undefined ? batch.statuses : ownedBy(batch.operatorId, batch.statuses);
  if (statuses.length === 0) return [];
  const now = clock();
  // Most statuses have no time but the present, and the set keeps that once.
  await prepareHistory(db, [...new Set(statuses.flatMap((status) => historyTimesOf(status, now)))]);

  return transact(db, async (tx) => {
    const back = await noteOperatorsHeard(
      tx,
      statuses.map(({ operatorId }) => operatorId),
      now,
    );
    const matched = await storeStates(tx, statuses, now);
    // The end of a silence makes all of an operator's connectors known again.
    await publishChange(tx, 'connectors', await placesOfOperators(tx, back));
    return matched.map((isMatched) => (isMatched ? 'recorded' : 'unknownConnector'));
  });
}
