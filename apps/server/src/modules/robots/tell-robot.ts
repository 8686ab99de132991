import { PeerError } from '@evcs/cec102';
import type { Text } from '@evcs/domain/text';
import { dayMs } from '@evcs/domain/time';
import * as z from 'zod';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Tx } from '../../platform/db/db.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { count } from '../../platform/rates/durable-limits.ts';
import type { Services } from '../../platform/services.ts';
import {
  fitDigest,
  postToWebhook,
  robotMessage,
  robotPostsPerMinute,
  type Webhook,
  webhookAgentOptions,
} from '../../platform/webhook.ts';
import { guardedAgent, operatorClientOf } from '../links/index.ts';

/** An operator's jobs run one at a time, so no message is posted by two at once. */
export const postToRobotJob = jobKind({
  name: 'post-to-robot',
  label: { zh: '推送运营商机器人', en: "Post to an operator's robot" },
  group: 'interface',
  data: z.object({ operatorId: z.string() }),
  timeoutSeconds: 120,
  retries: 6,
});

/** Queues a message for the operator's robot, if it has an approved one. It goes out after the commit. */
export async function tellRobot(
  tx: Tx,
  { jobs, now }: Pick<Services, 'jobs' | 'now'>,
  operatorId: string,
  text: string,
): Promise<void> {
  const robot = await tx
    .selectFrom('robots')
    .select('id')
    .where('operatorId', '=', operatorId)
    .where('state', '=', 'approved')
    .forKeyShare()
    .executeTakeFirst();
  if (!robot) return;
  await tx
    .insertInto('robotMessages')
    .values({ robotId: robot.id, text, createdAt: now() })
    .execute();
  await jobs.enqueue(tx, postToRobotJob, { operatorId });
}

/** Every post begins alike, so that a DingTalk robot can take 充电平台 as its keyword. */
const digestOf = (messages: readonly { text: string }[]) =>
  messages.length === 1
    ? `【充电平台】${messages[0]?.text}`
    : [
        `【充电平台】共 ${messages.length} 条`,
        ...messages.map(({ text }, at) => `${at + 1}. ${text}`),
      ].join('\n');

async function post(services: Services, webhook: Webhook, text: string): Promise<Text | null> {
  try {
    await operatorClientOf(services).checkAddress(webhook.url);
  } catch (error) {
    if (error instanceof PeerError) return error.text;
    throw error;
  }
  const agent = guardedAgent(services.config.EVCS_PRIVATE_PEERS, webhookAgentOptions);
  return postToWebhook(webhook, robotMessage(text), agent, services.now()).finally(() =>
    agent.destroy(),
  );
}

/** The window has every notice too, so a robot that is down for longer than this is not told of old ones. */
const keptDays = 3;

/** Posts what waits, in digests and within the robot's limit. A failure is kept, and thrown so that the job is tried again. */
export async function postToRobot(services: Services, operatorId: string): Promise<void> {
  const { db, jobs, vault, now } = services;
  await db
    .deleteFrom('robotMessages')
    .where('createdAt', '<', new Date(now().getTime() - keptDays * dayMs))
    .execute();
  for (;;) {
    const [first, ...others] = await db
      .selectFrom('robotMessages')
      .innerJoin('robots', 'robots.id', 'robotId')
      .select(['robotMessages.id', 'text', 'robotId', 'sealedWebhook'])
      .where('operatorId', '=', operatorId)
      .orderBy('robotMessages.id')
      .limit(50)
      .execute();
    if (!first) return;
    const posts = await count(db, `robot ${operatorId}`, 1, now());
    if (posts.count > robotPostsPerMinute) {
      const afterSeconds = Math.ceil((posts.expiresAt.getTime() - now().getTime()) / 1000);
      await jobs.enqueue(db, postToRobotJob, { operatorId }, { afterSeconds });
      return;
    }
    const digest = fitDigest([first, ...others], digestOf);
    const failure = await post(
      services,
      JSON.parse(vault.open(first.sealedWebhook)),
      digestOf(digest),
    );
    await db
      .updateTable('robots')
      .set(failure ? { failure } : { failure, lastSentAt: now() })
      .where('id', '=', first.robotId)
      .execute();
    if (failure) throw new Error(failure.en);
    await db
      .deleteFrom('robotMessages')
      .where(
        isAnyOf(
          'id',
          digest.map(({ id }) => id),
        ),
      )
      .execute();
  }
}
