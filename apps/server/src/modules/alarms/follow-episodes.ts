import type { Alarm } from '@evcs/contract/alarms';
import { alarmKind } from '@evcs/domain/enums';
import { sql } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { postNotice } from '../notices/index.ts';
import type { NamedAlarm } from './queries.ts';
import { readFacts } from './read-facts.ts';
import { rules } from './rules.ts';
import { queueWebhook } from './send-alarm.ts';

/** An alarm, its notice and its webhook's job are stored together or not at all. */
export const checkAlarms = ({ db, config, jobs, now }: Services): Promise<void> =>
  transact(db, async (tx) => {
    const raised = await followEpisodes(tx, now(), config.EVCS_ALARM_WEBHOOK ? 'waiting' : null);
    for (const { operatorId, operatorName, kind, cause, raisedAt } of raised) {
      const { zh, en } = alarmKind.label(kind);
      await postNotice(tx, {
        audience: 'operations',
        permission: 'alarm:read',
        kind: 'alarm',
        operatorId,
        title: { zh: `${operatorName}：${zh}`, en: `${operatorName}: ${en}` },
        body: cause,
        link: { target: 'alarmList', query: { operatorId, kind: String(kind) } },
        postedAt: raisedAt,
      });
    }
    await queueWebhook(tx, { config, jobs, now });
  });

const end = (tx: Tx, { id }: { id: number }, endedAt: Date) =>
  tx.updateTable('alarms').set({ endedAt }).where('id', '=', id).execute();

/** Ends the episodes whose cause has gone, and returns the alarms of the episodes that have begun. */
async function followEpisodes(tx: Tx, now: Date, webhook: Alarm['webhook']): Promise<NamedAlarm[]> {
  await sql`select pg_advisory_xact_lock(hashtext('evcs alarms'))`.execute(tx);
  const feeds = await readFacts(tx, now);
  const ongoing = await tx
    .selectFrom('alarms')
    .selectAll()
    .where('endedAt', 'is', null)
    .where('kind', 'in', [...rules.keys()])
    .execute();
  for (const alarm of ongoing) {
    if (!feeds.some(({ id }) => id === alarm.operatorId)) await end(tx, alarm, now);
  }

  const raised: NamedAlarm[] = [];
  for (const feed of feeds) {
    for (const [kind, rule] of rules) {
      const { cause, wellAt } = rule(feed, now);
      const alarm = ongoing.find((each) => each.operatorId === feed.id && each.kind === kind);
      if (alarm) {
        // A sign of health that was being stored while the alarm was raised is dated just before the alarm.
        const hasRecovered = wellAt && (!cause || wellAt > alarm.raisedAt);
        if (!hasRecovered) continue;
        await end(tx, alarm, wellAt > alarm.raisedAt ? wellAt : alarm.raisedAt);
      }
      if (!cause) continue;
      const row = await tx
        .insertInto('alarms')
        .values({ operatorId: feed.id, kind, cause, raisedAt: now, webhook })
        .returningAll()
        .executeTakeFirstOrThrow();
      raised.push({ ...row, operatorName: feed.name });
    }
  }
  return raised;
}
