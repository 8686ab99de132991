import type { Text } from '@evcs/domain/text';
import type { PgBoss } from 'pg-boss';
import { badField } from '../../platform/refusal.ts';

export const timeZone = 'Asia/Shanghai';

const fields = [
  { zh: '分钟', en: 'minute', range: '0-59' },
  { zh: '小时', en: 'hour', range: '0-23' },
  { zh: '日', en: 'day', range: '1-31' },
  { zh: '月', en: 'month', range: '1-12' },
  { zh: '星期', en: 'weekday', range: '0-7' },
];

/** The parser's `H` is a random value, which would differ each time that the schedule is read. */
const random = /\bH\b/;

export const nextRuns = (boss: PgBoss, schedule: string, from: Date, count: number): Date[] =>
  boss.previewSchedule(schedule, { tz: timeZone, from, count });

/** A typed schedule in its plain form. A bad one is refused with the field at fault. */
export function readSchedule(boss: PgBoss, typed: string, now: Date): string {
  const refuse = (cause: Text) => badField('schedule', cause);
  function comes(parts: string[]): boolean {
    try {
      return nextRuns(boss, parts.join(' '), now, 1).length > 0;
    } catch {
      return false;
    }
  }

  const plain = typed.normalize('NFKC').toUpperCase().trim();
  const parts = plain.replaceAll(/\s*[,、]\s*/g, ',').split(/\s+/);
  if (parts.length !== fields.length) {
    throw refuse({
      zh: `须为 5 段（分 时 日 月 星期，不含秒），现在是 ${parts.length} 段`,
      en: `Needs 5 fields (minute, hour, day, month, weekday; no seconds), and has ${parts.length}`,
    });
  }
  for (const [index, { zh, en, range }] of fields.entries()) {
    const part = parts[index] ?? '';
    if (random.test(part) || !comes(parts.map((each, at) => (at === index ? each : '*')))) {
      throw refuse({
        zh: `${zh}“${part}”无效：可用 ${range} 的数字及 * , - /`,
        en: `The ${en} “${part}” is not valid: use ${range}, with * , - /`,
      });
    }
  }
  if (!comes(parts)) {
    throw refuse({
      zh: '所选月份没有这一天，任务永远不会执行',
      en: 'Those months have no such day, so it would never run',
    });
  }
  return parts.join(' ');
}
