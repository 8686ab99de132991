import { citiesInScope, holdsScope, type Scope } from '@evcs/domain/scope';
import type { Language, Text } from '@evcs/domain/text';
import { addMonths, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { inScope, type Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import { latestMonths, type StatsContext } from '../stats/index.ts';

/** What a report is about. */
export interface ReportSubject {
  month: string;
  title: Text;
  /** The reader's scope, narrowed to the chosen place. */
  scope: Scope;
  filters: Where;
}

export async function chooseSubject(
  context: StatsContext,
  { month: asked, cityCode, countyCode, operatorId }: Where & { month?: string },
): Promise<ReportSubject> {
  const filters = { cityCode, countyCode, operatorId };
  const scope = narrowScope(context, filters);
  const thisMonth = dayOf(context.now()).slice(0, 7);
  if (asked && asked > thisMonth) {
    throw badField('month', { zh: '该月尚未开始', en: 'That month has not begun' });
  }
  const month = asked ?? (await defaultMonth(context, filters, thisMonth));
  return { month, scope, filters, title: await titleOf(context, scope, filters, month) };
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
  month: string,
): Promise<Text> {
  const ownId = scope.kind === 'operator' ? scope.operatorId : undefined;
  const subjectId = operatorId ?? ownId;
  const operatorName = subjectId && (await nameOfOperator(db, viewer.scope, subjectId));
  const regions = scope.kind === 'regions' ? scope.regionCodes : [countyCode ?? cityCode];
  const area = (language: Language, comma: string) =>
    regions
      .map((code) => (code ? nameOfRegion(code, language) : province.name[language]))
      .join(comma);
  const monthName = new Date(`${month}-01`).toLocaleDateString('en', {
    year: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return {
    zh: `${area('zh', '、')}充电设施运行月报（${month.slice(0, 4)}年${Number(month.slice(5))}月${operatorName ? `，${operatorName}` : ''}${demo ? '，演示数据' : ''}）`,
    en: `${area('en', ', ')} charging report, ${monthName}${operatorName ? ` (${operatorName})` : ''}${demo ? ' (demo data)' : ''}`,
  };
}
