import type { OutputOf } from '@evcs/contract/endpoint';
import type { getWorkbench } from '@evcs/contract/workbench';
import { dayOf } from '@evcs/domain/time';
import { sumLiveStates } from '../assets/index.ts';
import {
  compare,
  figuresOf,
  queryFigures,
  readCoverage,
  readRangeUsage,
  windowOfDays,
} from '../stats/index.ts';
import { countToDo, type ToDoCall } from './to-do.ts';

export async function readWorkbench(call: ToDoCall): Promise<OutputOf<typeof getWorkbench>> {
  const { db, viewer } = call;
  const now = call.now();
  const today = dayOf(now);
  const days = { from: today, to: today };
  const range = { ...compare(windowOfDays(days), 'week', 1, now), yearBefore: undefined };
  const coverage = await readCoverage(db, now, viewer.scope);
  const { all } = await queryFigures(call, days, ['operator'], {
    coverage,
    range,
    skipsAssets: true,
  });
  const { orders, energyKwh, totalAmount } = figuresOf(all, range, coverage.now).onPrevious;
  const connectors = await sumLiveStates(db, viewer.scope, {}, now);
  return {
    toDo: await countToDo(call),
    today,
    usage: await readRangeUsage(db, viewer.scope, days, now),
    onWeekAgo: { orders, energyKwh, totalAmount },
    onlineRate: connectors.onlineRate,
    connectors,
  };
}
