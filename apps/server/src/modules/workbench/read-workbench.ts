import type { OutputOf } from '@evcs/contract/endpoint';
import type { getWorkbench } from '@evcs/contract/workbench';
import { dayOf } from '@evcs/domain/time';
import { sumLiveStates } from '../assets/index.ts';
import { readRangeUsage } from '../stats/index.ts';
import { countToDo, type ToDoCall } from './to-do.ts';

export async function readWorkbench(call: ToDoCall): Promise<OutputOf<typeof getWorkbench>> {
  const { db, viewer } = call;
  const now = call.now();
  const today = dayOf(now);
  return {
    toDo: await countToDo(call),
    today,
    usage: await readRangeUsage(db, viewer.scope, { from: today, to: today }, now),
    onlineRate: (await sumLiveStates(db, viewer.scope, {}, now)).onlineRate,
  };
}
