import { addDays, periodDays, periodKey, startOfDay } from '@evcs/domain/time';
import type { World } from './world.ts';

function quarterBefore(day: string) {
  const { from } = periodDays(periodKey('quarter', startOfDay(day)));
  const period = periodKey('quarter', startOfDay(addDays(from, -1)));
  return { period, ...periodDays(period) };
}

/** The two whole quarters before the founding, which the demo's officials have assessed. */
export function pastQuarters({ foundedOn }: Pick<World, 'foundedOn'>) {
  const last = quarterBefore(foundedOn);
  return { last, earlier: quarterBefore(last.from) };
}
