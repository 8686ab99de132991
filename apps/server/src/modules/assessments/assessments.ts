/** Who sees which assessment, and what the API says of one. */
import type { Assessment, AssessmentDetail, listAssessments } from '@evcs/contract/assessments';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { assessedPeriodName } from '@evcs/domain/assessments';
import { ratio, rounded } from '@evcs/domain/fraction';
import { holdsScope } from '@evcs/domain/scope';
import { addDays, dayOf, periodDays, periodKey, startOfDay, toIso } from '@evcs/domain/time';
import { sql, type SqlBool } from 'kysely';
import { allOf, equals, hasId, holdsArea, inScope } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { nameOfArea, type Official } from '../../platform/viewer.ts';
import { nameOfScheme } from './schemes.ts';
import type { Language } from '@evcs/domain/text';

export type StoredAssessment = Row<'assessments'>;

export interface Reader extends Official {
  now: () => Date;
}

export const isNoTrial = sql<SqlBool>`assessments.status in ('published', 'final', 'provisional')`;

/** A trial is its officials' own. Any other is seen by all who have one of its stations in scope. */
export const selectAssessments = (db: Db, official: Official) =>
  db
    .selectFrom('assessments')
    .selectAll('assessments')
    .where(
      sql<SqlBool>`(${holdsArea('assessments.scope', official)} or (${isNoTrial} and exists (
        select from assessment_scores scores
        where assessment_id = assessments.id and ${inScope('scores', official.viewer.scope)})))`,
    );

export const requireAssessment = (db: Db, official: Official, id: string) =>
  selectAssessments(db, official).where(hasId('id', id)).executeTakeFirstOrThrow(notFound);

export function titleOf(
  { period, scope }: Pick<StoredAssessment, 'period' | 'scope'>,
  { viewer: { language }, province }: Official,
): string {
  const [area, time] = [nameOfArea(scope, province, language), assessedPeriodName(period)];
  return { zh: `${area}${time.zh}考核`, en: `${area}, ${time.en}` }[language];
}

export const presentAssessment = (row: StoredAssessment, official: Official): Assessment => ({
  id: String(row.id),
  version: row.version,
  period: row.period,
  status: row.status,
  name: titleOf(row, official),
  scopeName: nameOfArea(row.scope, official.province, official.viewer.language),
  schemeName: nameOfScheme(row.schemeName, official.viewer.language),
  createdBy: row.createdBy,
  computedAt: ifKnown(row.computedAt, toIso),
  publishedAt: ifKnown(row.publishedAt, toIso),
  appealUntil: row.appealUntil,
  finalisedAt: ifKnown(row.finalisedAt, toIso),
});

/** The list's filter and the to-do list both use this, so a count equals its list. */
export const selectWaitingAssessments = (db: Db, reader: Reader, what: 'appeal' | 'finalise') =>
  selectAssessments(db, reader)
    .where('status', '=', 'published')
    .where('appealUntil', what === 'appeal' ? '>=' : '<', dayOf(reader.now()))
    .$if(what === 'finalise', (query) => query.where(holdsArea('assessments.scope', reader)));

/** A year sorts after its quarters. */
export const periodOrder = sql<string>`rpad(assessments.period, 7, '-Z') collate "C"`;

export const assessmentListing = (
  db: Db,
  reader: Reader,
  { period, status, waiting }: ParsedInputOf<typeof listAssessments>,
): Listing<StoredAssessment & { periodOrder: string }, Assessment, 'period' | 'computedAt'> => ({
  rows: (waiting ? selectWaitingAssessments(db, reader, waiting) : selectAssessments(db, reader))
    .select(periodOrder.as('periodOrder'))
    .where(allOf(equals('period', period), equals('status', status))),
  sorts: { period: 'periodOrder', computedAt: 'computedAt' },
  defaultSort: '-period',
  tieBreaker: 'id',
  present: (row) => presentAssessment(row, reader),
});

export const isOver = ({ period }: Pick<StoredAssessment, 'period'>, at: Date): boolean =>
  dayOf(at) > periodDays(period).to;

export const isOpenToAppeal = ({ status, appealUntil }: StoredAssessment, now: Date): boolean =>
  status === 'published' && dayOf(now) <= (appealUntil ?? '');

export function whyOutdated(row: StoredAssessment, now: Date): AssessmentDetail['outdated'] {
  if (row.status !== 'trial' || !row.computedAt) return null;
  if (isOver(row, now) && !isOver(row, row.computedAt)) return 'period';
  return row.marksChanged ? 'marks' : null;
}

export const selectAppealsOf = (db: Db, { scope }: Official['viewer']) =>
  db
    .selectFrom('appeals')
    .innerJoin('assessmentScores as scores', (join) =>
      join
        .onRef('scores.assessmentId', '=', 'appeals.assessmentId')
        .onRef('scores.stationId', '=', 'appeals.stationId'),
    )
    .where(inScope('scores', scope));

/** Of the period before, the assessment of the same area if there is one, and otherwise the province's. */
function findPrevious(db: Db, official: Official, { period, scope }: StoredAssessment) {
  const dayBefore = startOfDay(addDays(periodDays(period).from, -1));
  const isSameArea = sql<SqlBool>`scope = ${JSON.stringify(scope)}::text::jsonb`;
  return selectAssessments(db, official)
    .where('period', '=', periodKey(period.includes('Q') ? 'quarter' : 'year', dayBefore))
    .where('status', 'in', ['published', 'final'])
    .where(sql<SqlBool>`(${isSameArea} or scope ->> 'kind' = 'everything')`)
    .orderBy(isSameArea, 'desc')
    .executeTakeFirst();
}

export async function readAssessment(
  db: Db,
  reader: Reader,
  id: string,
): Promise<AssessmentDetail> {
  const { viewer, province, now } = reader;
  const row = await requireAssessment(db, reader, id);
  const waiting = selectAppealsOf(db, viewer)
    .select('appeals.id')
    .where('appeals.assessmentId', '=', row.id)
    .where('status', '=', 'waiting');
  const counts = await db
    .selectNoFrom([
      sql<number>`(select count(*) from ${waiting} waiting)`.as('waitingAppeals'),
      sql<number>`(select count(*) from assessment_differences join assessment_scores scores using (assessment_id, station_id)
        where assessment_id = ${row.id} and ${inScope('scores', viewer.scope)})`.as('differences'),
    ])
    .executeTakeFirstOrThrow();
  const previous = await findPrevious(db, reader, row);
  const shown = (median?: [string, string]) =>
    median ? rounded(ratio(BigInt(median[0]), BigInt(median[1])), 6) : null;
  return {
    ...presentAssessment(row, reader),
    ...periodDays(row.period),
    ...counts,
    progress: row.progress,
    hasFailed: row.hasFailed,
    rules: row.rules,
    medians: { dc: shown(row.medians.dc), ac: shown(row.medians.ac) },
    mayRun:
      viewer.permissions.includes('assessment:run') &&
      holdsScope(province, viewer.scope, row.scope),
    isOver: isOver(row, now()),
    outdated: whyOutdated(row, now()),
    isOpenToAppeal: isOpenToAppeal(row, now()),
    publishedBy: row.publishedBy,
    finalisedBy: row.finalisedBy,
    earlyReason: row.earlyReason,
    starsSetAt: ifKnown(row.starsSetAt, toIso),
    comparedAt: ifKnown(row.comparedAt, toIso),
    previous: previous ? { id: String(previous.id), name: titleOf(previous, reader) } : null,
  };
}

/** For a programme of grants, which keeps the name in both languages. */
export async function findFinalAssessment(db: Db, official: Official, id: string) {
  const row = await selectAssessments(db, official)
    .where(hasId('id', id))
    .where('status', '=', 'final')
    .executeTakeFirst();
  if (!row) return undefined;
  const title = (language: Language) =>
    titleOf(row, { ...official, viewer: { ...official.viewer, language } });
  return { id: row.id, scope: row.scope, name: { zh: title('zh'), en: title('en') } };
}
