import { hearOperator, placesOfOperator } from '../../modules/assets/states/hear-operator.ts';
import { prepareHistory } from '../../modules/assets/states/history.ts';
import { believedTime, type StatusReport } from '../../modules/assets/states/next-state.ts';
import { storeStates } from '../../modules/assets/states/store-states.ts';
import { transact } from '../../platform/db/transact.ts';
import { announce } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';

interface StatusBatch {
  operatorId: string;
  statuses: readonly StatusReport[];
}

/** The one path for connectors' statuses, pushed or pulled. They apply, and are answered, in the order given. */
export async function recordStatuses(
  { db, now: clock }: Pick<Services, 'db' | 'now'>,
  { operatorId, statuses }: StatusBatch,
): Promise<('recorded' | 'unknownConnector')[]> {
  if (statuses.length === 0) return [];
  const now = clock();
  await prepareHistory(
    db,
    statuses.map((status) => believedTime(status, now)),
  );

  return transact(db, async (tx) => {
    const isBack = await hearOperator(tx, operatorId, now);
    const { matched, changedPlaces } = await storeStates(tx, operatorId, statuses, now);
    // The end of a silence makes all its connectors known again.
    const places = isBack ? await placesOfOperator(tx, operatorId) : changedPlaces;
    await announce(tx, 'connectors', operatorId, places);
    return matched.map((isMatched) => (isMatched ? 'recorded' : 'unknownConnector'));
  });
}
