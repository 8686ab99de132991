import type {
  listAssessedStations,
  ListedScore,
  ScoreDetail,
  ScoreInTime,
  StationScore,
} from '@evcs/contract/assessments';
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { type Grade, indicatorKeys } from '@evcs/domain/assessments';
import { rounded } from '@evcs/domain/fraction';
import { scoreOf } from '@evcs/domain/scoring';
import type { Language } from '@evcs/domain/text';
import { periodDays } from '@evcs/domain/time';
import { isEqual } from 'es-toolkit';
import { sql, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import {
  allOf,
  contains,
  equals,
  hasId,
  inScope,
  type Where,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { badField, notFound } from '../../platform/refusal.ts';
import { type Official, stationRefOf, type Viewer } from '../../platform/viewer.ts';
import {
  isNoTrial,
  isOpenToAppeal,
  periodOrder,
  presentAssessment,
  type Reader,
  requireAssessment,
  selectAssessments,
  type StoredAssessment,
} from './assessments.ts';
import { isFrozen, medianFor } from './compute.ts';
import { gatherFacts } from './facts.ts';

export type StoredScore = Row<'assessmentScores'>;

/** It stays the same when a trial is computed again, so an open page still finds its station. */
export const idOfScore = (row: Pick<StoredScore, 'assessmentId' | 'stationId'>): string =>
  `${row.assessmentId}-${row.stationId}`;

/** While a trial is computed again, its earlier scores no longer match its rules, and are not shown. */
export const selectScores = (
  db: Db,
  { scope }: Viewer,
  assessment: StoredAssessment,
  where?: Where,
) =>
  db
    .selectFrom('assessmentScores as scores')
    .where('scores.assessmentId', '=', assessment.status === 'computing' ? 0 : assessment.id)
    .where(inScope('scores', scope, where));

export async function findOther(db: Db, official: Official, against: string | undefined) {
  if (!against) return undefined;
  return selectAssessments(db, official)
    .where(hasId('id', against))
    .executeTakeFirstOrThrow(() =>
      badField('against', {
        zh: '没有这个用于对比的考核',
        en: 'There is no such assessment to compare with',
      }),
    );
}

export const presentScore = (row: StoredScore, language: Language): StationScore => ({
  id: idOfScore(row),
  ...stationRefOf(row, language),
  days: row.days,
  connectors: row.connectors,
  leftOut: row.leftOut,
  score: ifKnown(row.tenths, (tenths) => tenths / 10),
  grade: row.grade,
  limitedBy: row.limitedBy,
  isFileOnly: row.facts.isFileOnly,
  indicators: row.indicators,
});

export const standingOf = (tenths: number | null, grade: Grade | null) =>
  tenths === null || grade === null ? null : { score: tenths / 10, grade };

// The better grade comes first in the alphabet.
const views = {
  leftOut: sql<SqlBool>`scores.left_out is not null`,
  rose: sql<SqlBool>`scores.grade < other.grade`,
  fell: sql<SqlBool>`scores.grade > other.grade`,
  moved: sql<SqlBool>`scores.grade <> other.grade`,
  differs: sql<SqlBool>`latest.grade is not null`,
};

type ComparedScore = StoredScore &
  Record<'otherTenths' | 'latestTenths', number | null> &
  Record<'otherGrade' | 'latestGrade', Grade | null>;

export async function scoreListing(
  db: Db,
  official: Official,
  input: ParsedInputOf<typeof listAssessedStations>,
): Promise<Listing<ComparedScore, ListedScore, 'score' | 'connectors' | 'stationId'>> {
  const { viewer } = official;
  const assessment = await requireAssessment(db, official, input.id);
  const other = await findOther(db, official, input.against);
  return {
    rows: selectScores(db, viewer, assessment, input)
      .leftJoin('assessmentScores as other', (join) =>
        join
          .on('other.assessmentId', '=', other?.id ?? 0)
          .onRef('other.stationId', '=', 'scores.stationId')
          .on(inScope('other', viewer.scope)),
      )
      .leftJoin('assessmentDifferences as latest', (join) =>
        join
          .on('latest.assessmentId', '=', assessment.id)
          .onRef('latest.stationId', '=', 'scores.stationId'),
      )
      .selectAll('scores')
      .select([
        'other.tenths as otherTenths',
        'other.grade as otherGrade',
        'latest.tenths as latestTenths',
        'latest.grade as latestGrade',
      ])
      .where(
        allOf(
          input.view ? views[input.view] : sql`scores.tenths is not null`,
          contains(['scores.stationName', 'scores.stationCode'], input.q),
          equals('scores.grade', input.grade),
          input.lost && sql`scores.gains[${sql.lit(indicatorKeys.indexOf(input.lost) + 1)}] > 0`,
        ),
      ),
    sorts: { score: 'tenths', connectors: 'connectors', stationId: 'stationCode' },
    defaultSort: 'score',
    tieBreaker: 'stationId',
    isKeyed: true,
    present: (row) => ({
      ...presentScore(row, viewer.language),
      other: standingOf(row.otherTenths, row.otherGrade),
      latest: standingOf(row.latestTenths, row.latestGrade),
    }),
  };
}

export async function scoresInTime(
  db: Db,
  official: Official,
  { station, q }: { station?: string | undefined; q?: string | undefined },
): Promise<Listing<StoredScore & { position: number }, ScoreInTime, 'period'>> {
  const { scope, language } = official.viewer;
  const assessments = await selectAssessments(db, official)
    .where(isNoTrial)
    .orderBy(periodOrder)
    .orderBy('id')
    .execute();
  const ids = assessments.map(({ id }) => id);
  const byId = new Map(assessments.map((row) => [row.id, presentAssessment(row, official)]));
  return {
    rows: db
      .selectFrom('assessmentScores as scores')
      .selectAll()
      .select(
        sql<number>`array_position(${ids}::integer[], assessment_id) * 10000000000 + station_id`.as(
          'position',
        ),
      )
      .where(
        allOf(
          isAnyOf('assessmentId', ids),
          inScope('scores', scope),
          station ? hasId('stationId', station) : undefined,
          contains(['stationName', 'stationCode'], q),
        ),
      ),
    sorts: { period: 'position' },
    defaultSort: '-period',
    tieBreaker: 'position',
    present(row) {
      const assessment = byId.get(row.assessmentId);
      if (!assessment) throw new Error('A score was listed without its assessment');
      return { ...presentScore(row, language), assessment };
    },
  };
}

export const assessmentIdOf = (scoreId: string): string => scoreId.split('-')[0] ?? '';

export const requireScore = (db: Db, viewer: Viewer, assessment: StoredAssessment, id: string) =>
  selectScores(db, viewer, assessment)
    .selectAll()
    .where(hasId('stationId', id.slice(`${assessment.id}-`.length)))
    .executeTakeFirstOrThrow(notFound);

/** Scores one station by the present data, with the rules, the median and the appeals as they stood. */
async function readLatest(db: Db, assessment: StoredAssessment, stored: StoredScore, now: Date) {
  const { period, rules, medians } = assessment;
  if (!isFrozen(assessment) || stored.leftOut) return null;
  const [station] = await gatherFacts(db, { period, rules, now, stationId: stored.stationId });
  const latest =
    station && scoreOf(station.facts, rules, medianFor(medians, station.facts), stored.setValues);
  if (!latest || (latest.grade === stored.grade && isEqual(latest.indicators, stored.indicators)))
    return null;
  return { score: latest.tenths / 10, grade: latest.grade, indicators: latest.indicators };
}

export async function readScore(
  db: Db,
  reader: Reader,
  id: string,
): Promise<Omit<ScoreDetail, 'appeals'>> {
  const { viewer, now } = reader;
  const assessment = await requireAssessment(db, reader, assessmentIdOf(id));
  const row = await requireScore(db, viewer, assessment, id);
  return {
    ...presentScore(row, viewer.language),
    ...periodDays(assessment.period),
    assessment: presentAssessment(assessment, reader),
    rules: assessment.rules,
    facts: row.facts,
    median: rounded(medianFor(assessment.medians, row.facts), 6),
    isOpenToAppeal: !row.leftOut && isOpenToAppeal(assessment, now()),
    latest: await readLatest(db, assessment, row, now()),
  };
}
