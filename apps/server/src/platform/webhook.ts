import { createHmac } from 'node:crypto';
import { PeerError } from '@evcs/cec102';
import type { Text } from '@evcs/domain/text';
import { type Dispatcher, request } from 'undici';
import * as z from 'zod';

export interface Webhook {
  url: string;
  format: 'json' | 'dingtalk' | 'wecom';
  /** DingTalk signs with it. */
  secret?: string;
}

const timeoutSeconds = 10;
export const webhookAgentOptions = { maxResponseSize: 65_536, pipelining: 0 };

/** WeCom's limit for a text message. DingTalk's is higher. */
const maxRobotBytes = 2048;

/**
 * A robot takes 20 posts in any 60 seconds. Ours are counted in fixed minutes, and with slow answers a
 * robot's 60 seconds can touch three of those.
 */
export const robotPostsPerMinute = 6;

/** As many of the first items as fit in a robot's message, and at least one. */
export function fitDigest<Item>(
  [first, ...others]: readonly [Item, ...Item[]],
  textOf: (items: readonly [Item, ...Item[]]) => string,
) {
  let digest: readonly [Item, ...Item[]] = [first];
  for (const item of others) {
    const longer = [...digest, item] as const;
    if (Buffer.byteLength(textOf(longer)) > maxRobotBytes) break;
    digest = longer;
  }
  return digest;
}

/**
 * DingTalk and WeCom both take plain text, in which a name cannot become markup. A text that is too long is
 * cut at a whole character.
 */
export function robotMessage(text: string): object {
  const content = text.slice(
    0,
    new TextEncoder().encodeInto(text, new Uint8Array(maxRobotBytes)).read,
  );
  return { msgtype: 'text', text: { content } };
}

function signedUrl({ url: given, format, secret }: Webhook, now: Date): URL {
  const url = new URL(given);
  if (format === 'dingtalk' && secret) {
    const timestamp = String(now.getTime());
    const sign = createHmac('sha256', secret).update(`${timestamp}\n${secret}`).digest('base64');
    url.searchParams.set('timestamp', timestamp);
    url.searchParams.set('sign', sign);
  }
  return url;
}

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
 * robot's key. Redirects are not followed.
 */
export async function postToWebhook(
  webhook: Webhook,
  body: object,
  dispatcher: Dispatcher,
  now: Date,
): Promise<Text | null> {
  const signal = AbortSignal.timeout(timeoutSeconds * 1000);
  try {
    const reply = await request(signedUrl(webhook, now), {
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
    if (error instanceof PeerError) return error.text;
    if (error instanceof SyntaxError) return judgeRobot(undefined);
    if (signal.aborted) {
      return { zh: `${timeoutSeconds} 秒内没有应答`, en: `No answer in ${timeoutSeconds} seconds` };
    }
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'ERROR';
    return { zh: `无法连接（${code}）`, en: `It could not be reached (${code})` };
  }
}
