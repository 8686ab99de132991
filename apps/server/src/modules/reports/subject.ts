import { citiesInScope, holdsScope, type Scope } from '@evcs/domain/scope';
import type { Language, Text } from '@evcs/domain/text';
import { addDays, addMonths, dayOf, isDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { inScope, type Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import { latestMonths, type Range, type StatsContext } from '../stats/index.ts';
import { daysOfReport, kindOfReport, reportKinds, reportPeriodName } from '@evcs/domain/reports';
import { type Holiday, holidaysBetween } from '../../platform/calendar.ts';
import { readCalendar } from '../policy/index.ts';

/** What a report is about. */
export interface ReportSubject {
  period: string;
  days: Range;
  /** The period in words. */
  name: Text;
  title: Text;
  /** The reader's scope, narrowed to the chosen place. */
  scope: Scope;
  filters: Where;
}

export const holidayName = ({ to, names }: Holiday): Text => ({
  zh: `${to.slice(0, 4)}年${names.map(({ zh }) => zh).join('、')}假期`,
  en: `${names.map(({ en }) => en).join(' and ')} ${to.slice(0, 4)}`,
});

/** No holiday is longer, since no more days can be edited at once. */
const longestHoliday = 31;

async function findHoliday(db: Db, period: string): Promise<Holiday | undefined> {
  const day = period.slice('holiday-'.length);
  if (!isDay(day)) return undefined;
  return holidaysBetween(
    await readCalendar(db),
    addDays(day, -1),
    addDays(day, longestHoliday),
  ).find(({ from }) => from === day);
}

/** `field` is the input that named the period. */
export async function chooseSubject(
  context: StatsContext,
  { period: asked, cityCode, countyCode, operatorId }: Where & { period?: string | undefined },
  field = 'period',
): Promise<ReportSubject> {
  const filters = { cityCode, countyCode, operatorId };
  const scope = narrowScope(context, filters);
  const today = dayOf(context.now());
  const period = asked ?? (await defaultMonth(context, filters, today.slice(0, 7)));
  const holiday = kindOfReport(period) === 'holiday' && (await findHoliday(context.db, period));
  if (holiday === undefined)
    throw badField(field, { zh: '没有从该日开始的节假日', en: 'No holiday begins on that day' });
  const days = holiday ? { from: holiday.from, to: holiday.to } : daysOfReport(period);
  if (days.from > today)
    throw badField(field, { zh: '该报告期尚未开始', en: 'That period has not begun' });
  const name = holiday ? holidayName(holiday) : reportPeriodName(period);
  return {
    period,
    days,
    name,
    scope,
    filters,
    title: await titleOf(context, scope, filters, period, name),
  };
}

function narrowScope({ viewer: { scope }, province }: StatsContext, where: Where): Scope {
  const { cityCode, countyCode } = where;
  const code = countyCode ?? cityCode;
  if (!code) return scope;
  const isReached = citiesInScope(province, scope)
    .filter((city) => !cityCode || city.code === cityCode)
    .some(({ counties }) => !countyCode || counties.some((county) => county.code === countyCode));
  if (!isReached) throw notFound();
  const place: Scope = { kind: 'regions', regionCodes: [code] };
  return holdsScope(province, scope, place) ? place : scope;
}

async function defaultMonth({ db, viewer }: StatsContext, filters: Where, thisMonth: string) {
  const months = await latestMonths(db, viewer.scope, filters);
  const lastMonth = addMonths(`${thisMonth}-01`, -1).slice(0, 7);
  return months.includes(lastMonth) ? lastMonth : (months[0] ?? lastMonth);
}

/** A region's report can be about any operator that has stations there. */
async function nameOfOperator(db: Db, scope: Scope, id: string): Promise<string> {
  if (scope.kind === 'operator' && scope.operatorId !== id) throw notFound();
  const isPresent = sql<boolean>`id in (select operator_id from stations where ${inScope('stations', scope)})`;
  const { name } = await db
    .selectFrom('operators')
    .select('name')
    .where('id', '=', id)
    .$if(scope.kind === 'regions', (query) => query.where(isPresent))
    .executeTakeFirstOrThrow(notFound);
  return name;
}

async function titleOf(
  { db, viewer, province, demo }: StatsContext,
  scope: Scope,
  { cityCode, countyCode, operatorId }: Where,
  period: string,
  name: Text,
): Promise<Text> {
  const ownId = scope.kind === 'operator' ? scope.operatorId : undefined;
  const subjectId = operatorId ?? ownId;
  const operatorName = subjectId && (await nameOfOperator(db, viewer.scope, subjectId));
  const regions = scope.kind === 'regions' ? scope.regionCodes : [countyCode ?? cityCode];
  const area = (language: Language, comma: string) =>
    regions
      .map((code) => (code ? nameOfRegion(code, language) : province.name[language]))
      .join(comma);
  const kind = kindOfReport(period);
  return {
    zh: `${area('zh', '、')}充电设施运行${kind === 'holiday' ? '情况' : reportKinds[kind].zh}（${name.zh}${operatorName ? `，${operatorName}` : ''}${demo ? '，演示数据' : ''}）`,
    en: `${area('en', ', ')} charging report, ${name.en}${operatorName ? ` (${operatorName})` : ''}${demo ? ' (demo data)' : ''}`,
  };
}
