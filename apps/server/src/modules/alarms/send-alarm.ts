import { everything } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import { dayMs, minutesAfter } from '@evcs/domain/time';
import { sql } from 'kysely';
import { Agent } from 'undici';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import { count } from '../../platform/rates/durable-limits.ts';
import type { Services } from '../../platform/services.ts';
import { sendAlarmJob } from './jobs.ts';
import { selectAlarms } from './queries.ts';
import { type Posted, robotText, webhookBody } from './webhook-body.ts';
import {
  fitDigest,
  postToWebhook,
  robotPostsPerMinute,
  webhookAgentOptions,
} from '../../platform/webhook.ts';

const dispatcher = new Agent(webhookAgentOptions);

/** Posts one alarm, or a digest, and keeps the outcome on each alarm in it. Returns any failure. */
async function deliver({ db, config, now }: Services, alarms: Posted): Promise<Text | null> {
  const { EVCS_ALARM_WEBHOOK: url, EVCS_ALARM_FORMAT: format, EVCS_ALARM_SECRET: secret } = config;
  const failure = url
    ? await postToWebhook({ url, format, secret }, webhookBody(format, alarms), dispatcher, now())
    : { zh: '该服务器未设置 EVCS_ALARM_WEBHOOK', en: 'This server has no EVCS_ALARM_WEBHOOK' };
  await db
    .updateTable('alarms')
    .set({
      webhook: failure ? 'failed' : 'sent',
      webhookFailure: failure,
      webhookClaimedUntil: null,
    })
    .where(isAnyOf('id', idsOf(alarms)))
    .where('webhook', '<>', 'sent')
    .execute();
  return failure;
}

const idsOf = (alarms: readonly { id: number }[]) => alarms.map(({ id }) => id);

/** More than fit in a digest. */
const maxDigestAlarms = 50;

/** A robot is told of an alarm that it refused for as long as that is news. */
const isOwedToRobot = (now: Date) =>
  sql<boolean>`(webhook = 'waiting' or (webhook = 'failed' and raised_at > ${new Date(now.getTime() - dayMs)}))`;

/**
 * Queues the posts of the alarms whose `webhook` is `waiting`. Call it in the transaction that raises
 * them. It also takes up what a lost or exhausted job has left.
 */
export async function queueWebhook(
  tx: Tx,
  { config, jobs, now }: Pick<Services, 'config' | 'jobs' | 'now'>,
): Promise<void> {
  if (!config.EVCS_ALARM_WEBHOOK) return;
  const isJson = config.EVCS_ALARM_FORMAT === 'json';
  const owed = await tx
    .selectFrom('alarms')
    .select('id')
    .where(isJson ? sql<boolean>`webhook = 'waiting'` : isOwedToRobot(now()))
    .orderBy('id')
    .execute();
  // One job tells a robot of them all.
  for (const alarmId of idsOf(isJson ? owed : owed.slice(-1))) {
    await jobs.enqueue(tx, sendAlarmJob, { alarmId });
  }
}

/**
 * Claims the alarms of the next digest and one of the minute's posts, for all servers. The claim is
 * stored, because a transaction must not stay open while the robot answers.
 */
const claimDigest = ({ db, now }: Services, tried: readonly number[]) =>
  transact(db, async (tx): Promise<{ digest?: Posted; waitMs?: number }> => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs alarm robot'))`.execute(tx);
    const [first, ...others] = await selectAlarms(tx, everything)
      .where(isOwedToRobot(now()))
      .where(sql<boolean>`coalesce(webhook_claimed_until <= ${now()}, true)`)
      .where(sql<boolean>`not (${isAnyOf('alarms.id', tried)})`)
      .orderBy(sql`webhook = 'failed'`)
      .orderBy('alarms.id')
      .limit(maxDigestAlarms)
      .execute();
    if (!first) return {};
    const posts = await count(tx, 'alarm-robot', 1, now());
    if (posts.count > robotPostsPerMinute) {
      return { waitMs: posts.expiresAt.getTime() - now().getTime() };
    }
    const digest = fitDigest([first, ...others], robotText);
    await tx
      .updateTable('alarms')
      .set({ webhookClaimedUntil: minutesAfter(now(), 1) })
      .where(isAnyOf('id', idsOf(digest)))
      .execute();
    return { digest };
  });

/** Tries each alarm that the robot is owed once, so that a digest that it refuses holds up no other. */
async function sendDigests(services: Services, alarmId: number): Promise<Text | null> {
  const tried: number[] = [];
  let failure: Text | null = null;
  for (;;) {
    const { digest, waitMs } = await claimDigest(services, tried);
    if (!digest) {
      // After a failure, the job's own retry sends the rest.
      if (waitMs !== undefined && !failure) {
        const afterSeconds = Math.ceil(waitMs / 1000);
        await services.jobs.enqueue(services.db, sendAlarmJob, { alarmId }, { afterSeconds });
      }
      return failure;
    }
    tried.push(...idsOf(digest));
    failure = (await deliver(services, digest)) ?? failure;
  }
}

async function sendOne(services: Services, id: number): Promise<Text | null> {
  const alarm = await selectAlarms(services.db, everything)
    .where('alarms.id', '=', id)
    .executeTakeFirst();
  return !alarm || alarm.webhook === 'sent' ? null : deliver(services, [alarm]);
}

/**
 * Posts the alarm, and to a robot also every other that it is owed. A failure is kept on the alarms and
 * then thrown, so that the job is tried again.
 */
export async function sendAlarm(services: Services, id: number): Promise<void> {
  const send = services.config.EVCS_ALARM_FORMAT === 'json' ? sendOne : sendDigests;
  const failure = await send(services, id);
  if (failure) throw new Error(failure.en);
}
