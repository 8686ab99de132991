import { hearOperators, placesOfOperators } from '../../modules/assets/states/hear-operator.ts';
import { prepareHistory } from '../../modules/assets/states/history.ts';
import { believedTime, type StatusReport } from '../../modules/assets/states/next-state.ts';
import { storeStates } from '../../modules/assets/states/store-states.ts';
import { type Owned, ownedBy } from '../../platform/db/owned.ts';
import { transact } from '../../platform/db/transact.ts';
import { announce } from '../../platform/live.ts';
import type { Services } from '../../platform/services.ts';

type Outcome = 'recorded' | 'unknownConnector';

/** The one path for connectors' statuses, pushed or pulled. They apply, and are answered, in the order given. */
export async function applyStatuses(
  { db, now: clock }: Pick<Services, 'db' | 'now'>,
  statuses: readonly Owned<StatusReport>[],
): Promise<Outcome[]> {
  if (statuses.length === 0) return [];
  const now = clock();
  await prepareHistory(
    db,
    statuses.map((status) => believedTime(status, now)),
  );

  return transact(db, async (tx) => {
    const back = await hearOperators(
      tx,
      statuses.map(({ operatorId }) => operatorId),
      now,
    );
    const { matched, changedPlaces } = await storeStates(tx, statuses, now);
    // The end of a silence makes all of an operator's connectors known again.
    await announce(tx, 'connectors', [...changedPlaces, ...(await placesOfOperators(tx, back))]);
    return matched.map((isMatched) => (isMatched ? 'recorded' : 'unknownConnector'));
  });
}

/** One operator's statuses. */
export const recordStatuses = (
  services: Pick<Services, 'db' | 'now'>,
  { operatorId, statuses }: { operatorId: string; statuses: readonly StatusReport[] },
): Promise<Outcome[]> => applyStatuses(services, ownedBy(operatorId, statuses));
