import { alarmKind } from '@evcs/domain/enums';
import { formatDateTime, toIso } from '@evcs/domain/time';
import { robotMessage, type Webhook } from '../../platform/webhook.ts';
import type { NamedAlarm } from './queries.ts';

/** The alarms of one post. In the `json` format there is only one. */
export type Posted = readonly [NamedAlarm, ...NamedAlarm[]];

export function robotText(alarms: Posted): string {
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

export function webhookBody(format: Webhook['format'], alarms: Posted): object {
  if (format !== 'json') return robotMessage(robotText(alarms));
  const [{ id, kind, operatorId, operatorName, cause, raisedAt }] = alarms;
  const title = alarmKind.label(kind);
  return {
    id: String(id),
    kind,
    title,
    operatorId,
    operatorName,
    cause,
    raisedAt: toIso(raisedAt),
  };
}
