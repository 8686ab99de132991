import { dayOf } from '@evcs/domain/time';
import type { Services } from '../platform/services.ts';
import { findFilledTimes } from './earlier-orders.ts';
import { leadingOperator } from './world/operators.ts';
import { generateWorld, type World } from './world/world.ts';

/** Generates the same world at every start, by founding it on the day its first operator was admitted. */
export async function loadWorld({ db, province }: Services): Promise<World> {
  const { createdAt } = await db
    .selectFrom('operators')
    .select('createdAt')
    .where('id', '=', leadingOperator.id)
    .executeTakeFirstOrThrow();
  const foundedOn = dayOf(createdAt);
  return { ...generateWorld(province, foundedOn), filled: await findFilledTimes(db, foundedOn) };
}
