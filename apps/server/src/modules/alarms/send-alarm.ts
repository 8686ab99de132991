import { everything } from '@evcs/domain/scope';
import type { Text } from '@evcs/domain/text';
import { Agent, request } from 'undici';
import * as z from 'zod';
import type { Services } from '../../platform/services.ts';
import type { NamedAlarm } from './follow-episodes.ts';
import { selectAlarms } from './queries.ts';
import { type Webhook, webhookRequest } from './webhook-request.ts';

const timeoutSeconds = 10;
/** The webhook's redirects are not followed. */
const dispatcher = new Agent({ maxResponseSize: 65_536, pipelining: 0 });

const robotReply = z.object({ errcode: z.number(), errmsg: z.string().catch('') });

function judgeRobot(reply: unknown): Text | null {
  const { data } = robotReply.safeParse(reply);
  if (!data) return { zh: '应答不符合群机器人的格式', en: "The reply is not a robot's" };
  if (data.errcode === 0) return null;
  const words = data.errmsg.replaceAll(/\p{C}/gu, ' ').slice(0, 200).toWellFormed();
  const error = `errcode ${data.errcode} ${words}`.trim();
  return { zh: `机器人拒收：${error}`, en: `The robot refused it: ${error}` };
}

/**
 * Returns the cause of a failure, if there was one. The cause never quotes the URL, which holds the
 * robot's key.
 */
async function post(webhook: Webhook, alarm: NamedAlarm, now: Date): Promise<Text | null> {
  const { url, body } = webhookRequest(webhook, alarm, now);
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    const reply = await request(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8' },
      body: JSON.stringify(body),
      dispatcher,
      signal,
    });
    const { statusCode } = reply;
    const isTaken = statusCode < 300;
    if (isTaken && webhook.format !== 'json') return judgeRobot(await reply.body.json());
    await reply.body.dump();
    return isTaken
      ? null
      : { zh: `对方返回 HTTP ${statusCode}`, en: `It answered HTTP ${statusCode}` };
  } catch (error) {
    if (error instanceof SyntaxError) return judgeRobot(undefined);
    if (signal.aborted) {
      return { zh: `${timeoutSeconds} 秒内没有应答`, en: `No answer in ${timeoutSeconds} seconds` };
    }
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'ERROR';
    return { zh: `无法连接（${code}）`, en: `It could not be reached (${code})` };
  }
}

/** A failure is kept on the alarm and then thrown, so that its job is tried again. */
export async function sendAlarm({ db, config, now }: Services, id: number): Promise<void> {
  const alarm = await selectAlarms(db, everything).where('alarms.id', '=', id).executeTakeFirst();
  if (!alarm || alarm.webhook === 'sent') return;
  const { EVCS_ALARM_WEBHOOK: url, EVCS_ALARM_FORMAT: format, EVCS_ALARM_SECRET: secret } = config;
  const failure = url
    ? await post({ url, format, secret }, alarm, now())
    : { zh: '该服务器未设置 EVCS_ALARM_WEBHOOK', en: 'This server has no EVCS_ALARM_WEBHOOK' };
  await db
    .updateTable('alarms')
    .set({ webhook: failure ? 'failed' : 'sent', webhookFailure: failure })
    .where('id', '=', id)
    .execute();
  if (failure) throw new Error(failure.en);
}
