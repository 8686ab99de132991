import { createHmac } from 'node:crypto';
import { alarmKind } from '@evcs/domain/enums';
import { formatDateTime, toIso } from '@evcs/domain/time';
import type { Config } from '../../platform/config.ts';
import type { NamedAlarm } from './queries.ts';

export interface Webhook {
  url: string;
  format: Config['EVCS_ALARM_FORMAT'];
  secret: string | undefined;
}

/** The alarms of one post. In the `json` format there is only one. */
export type Posted = readonly [NamedAlarm, ...NamedAlarm[]];

/** WeCom's limit for a text message. DingTalk's is higher. */
const maxRobotBytes = 2048;

function robotText(alarms: Posted): string {
  const [first] = alarms;
  if (alarms.length === 1) {
    return [
      `【充电平台告警】${alarmKind.label(first.kind).zh}`,
      `运营商：${first.operatorName}（${first.operatorId}）`,
      `原因：${first.cause.zh}`,
      `时间：${formatDateTime(first.raisedAt)}`,
    ].join('\n');
  }
  const entries = alarms.map(
    ({ kind, operatorId, operatorName, cause, raisedAt }, index) =>
      `${index + 1}. ${alarmKind.label(kind).zh}：${operatorName}（${operatorId}）\n${formatDateTime(raisedAt)} ${cause.zh}`,
  );
  return [`【充电平台告警】共 ${alarms.length} 条`, ...entries].join('\n');
}

/** As many of the first alarms as fit in a robot's message, and at least one. */
export function fitDigest([first, ...others]: Posted): Posted {
  let digest: Posted = [first];
  for (const alarm of others) {
    const longer: Posted = [...digest, alarm];
    if (Buffer.byteLength(robotText(longer)) > maxRobotBytes) break;
    digest = longer;
  }
  return digest;
}

export function webhookRequest(
  { format, secret, ...webhook }: Webhook,
  alarms: Posted,
  now: Date,
): { url: URL; body: object } {
  const url = new URL(webhook.url);
  if (format === 'json') {
    const [{ id, kind, operatorId, operatorName, cause, raisedAt }] = alarms;
    const title = alarmKind.label(kind);
    const alarm = { id: String(id), kind, title, operatorId, operatorName, cause };
    return { url, body: { ...alarm, raisedAt: toIso(raisedAt) } };
  }

  if (format === 'dingtalk' && secret) {
    const timestamp = String(now.getTime());
    const sign = createHmac('sha256', secret).update(`${timestamp}\n${secret}`).digest('base64');
    url.searchParams.set('timestamp', timestamp);
    url.searchParams.set('sign', sign);
  }
  // DingTalk and WeCom both take plain text, in which an operator's name cannot become markup.
  const text = robotText(alarms);
  // An alarm that is too long even by itself is cut at a whole character.
  const content = text.slice(
    0,
    new TextEncoder().encodeInto(text, new Uint8Array(maxRobotBytes)).read,
  );
  return { url, body: { msgtype: 'text', text: { content } } };
}
