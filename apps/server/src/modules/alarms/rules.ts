import { alarmKind } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { addDays, dayOf, formatDateTime, hourMs, startOfDay } from '@evcs/domain/time';
import { silenceMs } from '../operators/index.ts';

/** What is known of a feed whose access is on. */
export interface FeedFacts {
  accessOnAt: Date;
  lastStatusAt: Date | null;
  lastBillAt: Date | null;
  lastStationsAt: Date | null;
  lastStatisticsAt: Date | null;
  billsYesterday: number;
  /** The mean number of bills on the last four days that had the same weekday. */
  usualBills: number;
}

export interface Verdict {
  /** Set while the alarm's condition holds. */
  cause?: Text;
  /** The latest sign of health. It ends an episode that began before it. */
  wellAt: Date | null;
}

type Rule = (facts: FeedFacts, now: Date) => Verdict;

const statisticsDueMs = 6 * hourMs;
const fewestUsualBills = 20;

const laterOf = (accessOnAt: Date, last: Date | null) =>
  last && last > accessOnAt ? last : accessOnAt;

const silence =
  (sign: 'lastStatusAt' | 'lastBillAt' | 'lastStationsAt', limitMs: number, what: Text): Rule =>
  (facts, now) => {
    const wellAt = laterOf(facts.accessOnAt, facts[sign]);
    if (now.getTime() - wellAt.getTime() < limitMs) return { wellAt };
    const [since, hours] = [formatDateTime(wellAt).slice(0, 16), limitMs / hourMs];
    const cause = {
      zh: `自 ${since} 起，${hours} 小时未收到${what.zh}`,
      en: `No ${what.en} for ${hours} hours, since ${since}`,
    };
    return { wellAt, cause };
  };

const lateStatistics: Rule = ({ accessOnAt, lastStatisticsAt }, now) => {
  // Until 06:00, the pull that is due is still the day before's.
  const dueOn = dayOf(new Date(now.getTime() - statisticsDueMs));
  const wellAt = laterOf(accessOnAt, lastStatisticsAt);
  if (wellAt >= startOfDay(dueOn)) return { wellAt };
  const day = addDays(dueOn, -1);
  const cause = {
    zh: `${day} 的充电站统计到次日 06:00 仍未同步成功`,
    en: `The statistics of ${day} had not been pulled by 06:00 the next day`,
  };
  return { wellAt, cause };
};

const fewerBills: Rule = ({ accessOnAt, billsYesterday: bills, usualBills: usual }, now) => {
  const day = addDays(dayOf(now), -1);
  if (accessOnAt > startOfDay(day)) return { wellAt: accessOnAt };
  if (bills > 0 && bills >= usual / 2) return { wellAt: startOfDay(dayOf(now)) };
  // A weekday that is always quiet has too few bills either to raise an alarm or to end one.
  if (usual < fewestUsualBills) return { wellAt: null };
  const cause = {
    zh: `${day} 收到 ${bills} 笔账单，不足前四周同日均值 ${usual} 笔的一半`,
    en: `Bills on ${day}: ${bills}, under half that weekday's mean of ${usual}`,
  };
  return { wellAt: null, cause };
};

const { code } = alarmKind;

export const rules: ReadonlyMap<number, Rule> = new Map([
  [
    code.noConnectorStatus,
    silence('lastStatusAt', silenceMs, { zh: '充电枪状态', en: 'connector status' }),
  ],
  [code.noFinishedOrders, silence('lastBillAt', 24 * hourMs, { zh: '账单', en: 'bill' })],
  [code.noStationStats, lateStatistics],
  [
    code.stationInfoStale,
    silence('lastStationsAt', 48 * hourMs, { zh: '充电站信息', en: 'station info' }),
  ],
  [code.ordersDropped, fewerBills],
]);
