import { createHmac } from 'node:crypto';
import { alarmKind } from '@evcs/domain/enums';
import { formatDateTime, toIso } from '@evcs/domain/time';
import type { Config } from '../../platform/config.ts';
import type { NamedAlarm } from './follow-episodes.ts';

export interface Webhook {
  url: string;
  format: Config['EVCS_ALARM_FORMAT'];
  secret: string | undefined;
}

export function webhookRequest(
  { format, secret, ...webhook }: Webhook,
  { id, kind, operatorId, operatorName, cause, raisedAt }: NamedAlarm,
  now: Date,
): { url: URL; body: object } {
  const url = new URL(webhook.url);
  const title = alarmKind.label(kind);
  if (format === 'json') {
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
  const content = [
    `【充电平台告警】${title.zh}`,
    `运营商：${operatorName}（${operatorId}）`,
    `原因：${cause.zh}`,
    `时间：${formatDateTime(raisedAt)}`,
  ].join('\n');
  return { url, body: { msgtype: 'text', text: { content } } };
}
