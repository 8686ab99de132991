import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Row } from '../../platform/db/tables.ts';
import type { Services } from '../../platform/services.ts';
import { sendAlarmJob } from './jobs.ts';

/** Stores an alarm that another module has noticed, queues its post to the webhook, and gives its id. */
export async function raiseAlarm(
  tx: Tx,
  { config, jobs, now }: Pick<Services, 'config' | 'jobs' | 'now'>,
  alarm: Pick<Row<'alarms'>, 'operatorId' | 'kind' | 'cause' | 'endedAt'>,
): Promise<number> {
  const webhook = config.EVCS_ALARM_WEBHOOK ? 'waiting' : null;
  const { id } = await tx
    .insertInto('alarms')
    .values({ ...alarm, raisedAt: now(), webhook })
    .returning('id')
    .executeTakeFirstOrThrow();
  // `queueWebhook` would queue the other waiting alarms again, and two workers could post one twice.
  if (webhook) await jobs.enqueue(tx, sendAlarmJob, { alarmId: id });
  return id;
}

export async function endAlarms(tx: Tx, ids: number[], endedAt: Date): Promise<void> {
  if (ids.length === 0) return;
  await tx
    .updateTable('alarms')
    .set({ endedAt })
    .where(isAnyOf('id', ids))
    .where('endedAt', 'is', null)
    .execute();
}
