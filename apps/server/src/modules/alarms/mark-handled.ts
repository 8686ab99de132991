import { handleStatus } from '@evcs/domain/enums';
import type { Scope } from '@evcs/domain/scope';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import { conflict, notFound } from '../../platform/refusal.ts';
import { selectAlarms } from './queries.ts';

interface Handling {
  id: string;
  note: string;
  handledBy: string;
  handledAt: Date;
}

const { handled } = handleStatus.code;

export async function markHandled(
  tx: Tx,
  scope: Scope,
  { id, ...handling }: Handling,
): Promise<null> {
  const alarm = await selectAlarms(tx, scope)
    .where(hasId('alarms.id', id))
    .forUpdate('alarms')
    .executeTakeFirstOrThrow(notFound);
  if (alarm.status === handled) {
    throw conflict({
      zh: `该告警已由 ${alarm.handledBy} 处理`,
      en: `${alarm.handledBy} has already handled this alarm`,
    });
  }
  await tx
    .updateTable('alarms')
    .set({ ...handling, status: handled })
    .where('id', '=', alarm.id)
    .execute();
  return null;
}
