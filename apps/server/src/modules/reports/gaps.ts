import type { ReportRow } from '@evcs/contract/reports';
import { orderStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { allOf, inScope, instantWithin, type Where } from '../../platform/db/conditions.ts';
import {
  type Coverage,
  isRecorded,
  type Range,
  readStats,
  type StatsContext,
  windowOfDays,
} from '../stats/index.ts';
import type { ReportFigures } from './tables.ts';
import { count, percent } from './words.ts';

/** If an operator averages this many orders on its other days, a day without any means missing data. */
const busyDayOrders = 20;
const tolerableUnknownShare = 0.1;

function gapsOf(row: ReportRow, emptyDays: number, heldBills: number): Text[] {
  const { orders, ordersWithoutAmount, countedShare, unknownShare } = row;
  const uncounted = 1 - (countedShare ?? 1);
  const gaps: (Text | false)[] = [
    orders === 0 && { zh: '本期没有已入账订单', en: 'no booked orders in the period' },
    row.dataUpTo !== null && { zh: `数据截至 ${row.dataUpTo}`, en: `data up to ${row.dataUpTo}` },
    emptyDays > 0 && { zh: `${emptyDays} 天没有订单`, en: `days without orders: ${emptyDays}` },
    heldBills > 0 && {
      zh: `${count(heldBills)} 笔异常订单未入账`,
      en: `orders in error, not counted: ${count(heldBills)}`,
    },
    ordersWithoutAmount > 0 && {
      zh: `${count(ordersWithoutAmount)} 笔订单没有金额`,
      en: `orders with no amount: ${count(ordersWithoutAmount)}`,
    },
    uncounted >= 0.001 && {
      zh: `${percent(uncounted)} 的订单无法对应到充电枪`,
      en: `${percent(uncounted)} of orders are on no known connector`,
    },
    unknownShare !== null &&
      unknownShare > tolerableUnknownShare && {
        zh: `${percent(unknownShare)} 的时间设备状态未知`,
        en: `status unknown ${percent(unknownShare)} of the time`,
      },
  ];
  return gaps.filter((gap) => gap !== false);
}

/** The operators whose data for the period is incomplete, and in what way. */
export async function findGaps(
  context: StatsContext,
  filters: Where & Range,
  operators: readonly ReportRow[],
  coverage: Coverage,
): Promise<ReportFigures['incomplete']> {
  const { db, viewer } = context;
  const today = dayOf(context.now());
  const daily = await readStats(context, { ...filters, by: 'operator', period: 'day' });
  const pastDays = daily.trend.map(({ period }) => period).filter((day) => day < today);
  const { rows: held } = await sql<{ operatorId: string; bills: number }>`
    select operator_id, count(*) as bills from open_orders
    where status = ${orderStatus.code.inError}
      and ${allOf(inScope('openOrders', viewer.scope, filters), instantWithin('endedAt', filters))}
    group by 1`.execute(db);

  return operators.flatMap((row) => {
    const { key, name } = row;
    const days = daily.items.filter((item) => item.key === key && item.period < today).length;
    const covered = coverage.operators.get(key);
    const coveredDays = pastDays.filter(
      (day) => covered && isRecorded(windowOfDays({ from: day, to: day }), covered, coverage.now),
    );
    const emptyDays =
      days > 0 && row.orders / days >= busyDayOrders ? coveredDays.length - days : 0;
    const gaps = gapsOf(row, emptyDays, held.find((one) => one.operatorId === key)?.bills ?? 0);
    return gaps.length > 0 ? [{ key, name, gaps }] : [];
  });
}
