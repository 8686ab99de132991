/** Sums of an assessment's scores: by operator, by city, by indicator and by grade. */
import type { AssessedGroup, AssessmentSummary } from '@evcs/contract/assessments';
import { type Grade, grades, indicatorKeys } from '@evcs/domain/assessments';
import { medianOf, ratio, roundedUnits } from '@evcs/domain/fraction';
import { everything } from '@evcs/domain/scope';
import { sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { inScope, type Where } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { nameOfRegion, type Official, type Viewer } from '../../platform/viewer.ts';
import {
  isNoTrial,
  periodOrder,
  presentAssessment,
  requireAssessment,
  selectAssessments,
  type StoredAssessment,
} from './assessments.ts';
import { findOther, idOfScore, selectScores } from './scores.ts';
import { valueLabels } from '@evcs/contract/labels';

/** The stations of one operator, city and grade. Those that are left out have no grade. */
interface Cell {
  operatorId: string;
  operatorName: string;
  cityCode: string | null;
  grade: Grade | null;
  stations: number;
  connectors: number;
  weightedTenths: number;
}

const readCells = (
  db: Db,
  viewer: Viewer,
  assessment: StoredAssessment,
  where?: Where,
  area = everything,
): Promise<Cell[]> =>
  selectScores(db, viewer, assessment, where)
    .where(inScope('scores', area))
    .select([
      'operatorId',
      'cityCode',
      'grade',
      sql<string>`min(operator_name collate "C")`.as('operatorName'),
      sql<number>`count(*)`.as('stations'),
      sql<number>`sum(connectors)`.as('connectors'),
      sql<number>`coalesce(sum(tenths * connectors), 0)`.as('weightedTenths'),
    ])
    .groupBy(['operatorId', 'cityCode', 'grade'])
    .execute();

function totalOf(all: Cell[]) {
  const cells = all.filter(({ grade }) => grade);
  const connectors = sumBy(cells, (cell) => cell.connectors);
  const weighted = sumBy(cells, (cell) => cell.weightedTenths);
  const count = (wanted: Grade) =>
    sumBy(cells, (cell) => (cell.grade === wanted ? cell.stations : 0));
  return {
    score: connectors > 0 ? roundedUnits(ratio(weighted, connectors)) / 10 : null,
    stations: sumBy(cells, (cell) => cell.stations),
    connectors,
    A: count('A'),
    B: count('B'),
    C: count('C'),
    D: count('D'),
  };
}

/** Equal scores share a rank. */
function rank(
  cells: Cell[],
  others: Cell[],
  keyOf: (cell: Cell) => string,
  nameOf: (cell: Cell) => string,
): AssessedGroup[] {
  const earlier = Map.groupBy(others, keyOf);
  const groups = [...Map.groupBy(cells, keyOf)]
    .flatMap(([id, own]) => {
      const { score, ...sums } = totalOf(own);
      const otherScore = totalOf(earlier.get(id) ?? []).score;
      return score === null || !own[0]
        ? []
        : { id, name: nameOf(own[0]), score, ...sums, otherScore };
    })
    .toSorted((a, b) => b.score - a.score || a.id.localeCompare(b.id));
  return groups.map((group) => ({
    ...group,
    rank: 1 + groups.findIndex(({ score }) => score === group.score),
  }));
}

/** A period from before the feed began would make nearly every station a D, which a trial must say before it is published. */
async function countMostlyUnknown(db: Db, viewer: Viewer, assessment: StoredAssessment) {
  if (assessment.status !== 'trial') return 0;
  const { stations } = await selectScores(db, viewer, assessment)
    .select(sql<number>`count(*)`.as('stations'))
    .where('leftOut', 'is', null)
    .where(
      sql<boolean>`not (facts -> 'isFileOnly')::boolean
        and 2 * (facts -> 'knownSeconds')::numeric < (facts -> 'serviceSeconds')::numeric`,
    )
    .executeTakeFirstOrThrow();
  return stations;
}

/** With fewer operators, the median and its own score would tell an operator the other's. */
const leastForMedian = 3;

export async function readSummary(
  db: Db,
  official: Official,
  { id, against }: { id: string; against?: string | undefined },
): Promise<AssessmentSummary> {
  const { viewer } = official;
  const { scope, language } = viewer;
  const assessment = await requireAssessment(db, official, id);
  const other = await findOther(db, official, against);
  // An operator is ranked among all, and is then given only what is its own.
  const isOwn = ({ operatorId }: Pick<Cell, 'operatorId'>) =>
    scope.kind !== 'operator' || operatorId === scope.operatorId;
  const all = await readCells(
    db,
    scope.kind === 'operator' ? { ...viewer, scope: everything } : viewer,
    assessment,
  );
  const cells = all.filter(isOwn);
  const others = other ? await readCells(db, viewer, other, {}, assessment.scope) : [];
  const operators = rank(
    all,
    others,
    (cell) => cell.operatorId,
    (cell) => cell.operatorName,
  );
  const median = medianOf(operators.map(({ score }) => ratio(Math.round(score * 10))));
  const isMedianTold = scope.kind !== 'operator' || operators.length >= leastForMedian;
  const { connectors: _connectors, ...total } = totalOf(cells);
  return {
    ...total,
    otherScore: totalOf(others).score,
    leftOut: sumBy(cells, ({ grade, stations }) => (grade ? 0 : stations)),
    mostlyUnknown: await countMostlyUnknown(db, viewer, assessment),
    operators: operators.filter((group) => isOwn({ operatorId: group.id })),
    own:
      operators.find((group) => scope.kind === 'operator' && group.id === scope.operatorId) ?? null,
    operatorCount: operators.length,
    median: median && isMedianTold ? roundedUnits(median) / 10 : null,
    cities: rank(
      cells,
      others,
      ({ cityCode }) => cityCode ?? '',
      ({ cityCode }) =>
        cityCode ? nameOfRegion(cityCode, language) : valueLabels.noCity[language],
    ),
  };
}

export async function readRemedies(db: Db, official: Official, input: Where & { id: string }) {
  const assessment = await requireAssessment(db, official, input.id);
  const each = (aggregate: (gain: unknown) => unknown) =>
    sql<
      number[]
    >`json_build_array(${sql.join(indicatorKeys.map((_, at) => aggregate(sql`gains[${sql.lit(at + 1)}]`)))})`;
  const { connectors, gains, stations } = await selectScores(db, official.viewer, assessment, input)
    .select([
      sql<number | null>`sum(connectors)`.as('connectors'),
      each((gain) => sql`sum(${gain}::bigint * connectors)`).as('gains'),
      each((gain) => sql`count(*) filter (where ${gain} > 0)`).as('stations'),
    ])
    .where('leftOut', 'is', null)
    .executeTakeFirstOrThrow();
  if (!connectors) return [];
  return indicatorKeys
    .map((key, at) => ({
      key,
      gain: roundedUnits(ratio(gains[at] ?? 0, connectors)) / 1000,
      stations: stations[at] ?? 0,
    }))
    .filter((remedy) => remedy.stations > 0)
    .toSorted((a, b) => b.gain - a.gain);
}

export async function readOperatorScores(db: Db, official: Official, asked: string | undefined) {
  const { scope } = official.viewer;
  const operatorId = asked ?? (scope.kind === 'operator' ? scope.operatorId : undefined);
  if (!operatorId) return [];
  const assessments = await selectAssessments(db, official)
    .where(isNoTrial)
    .where(
      sql<boolean>`exists (select from assessment_scores scores where assessment_id = assessments.id
        and ${inScope('scores', official.viewer.scope, { operatorId })})`,
    )
    .orderBy(periodOrder, 'desc')
    .orderBy('id', 'desc')
    .limit(12)
    .execute();
  const found = [];
  for (const row of assessments) {
    const { score, ...sums } = totalOf(await readCells(db, official.viewer, row, { operatorId }));
    if (score !== null)
      found.push({ assessment: presentAssessment(row, official), score, ...sums });
  }
  return found;
}

export async function readPublicList(db: Db, official: Official, input: Where & { id: string }) {
  const { viewer } = official;
  const assessment = await requireAssessment(db, official, input.id);
  const rows = await selectScores(db, viewer, assessment, input)
    .select([
      'assessmentId',
      'stationId',
      'stationName',
      'operatorName',
      'cityCode',
      'tenths',
      'grade',
      'limitedBy',
    ])
    .select(sql<boolean>`(facts -> 'isFileOnly')::boolean`.as('isFileOnly'))
    .where('leftOut', 'is', null)
    .$narrowType<{ tenths: number; grade: Grade }>()
    .orderBy('cityCode')
    .orderBy('tenths', 'desc')
    .orderBy('stationId')
    .execute();
  return rows.map((row) => ({
    ...row,
    id: idOfScore(row),
    name: row.stationName,
    cityName: row.cityCode && nameOfRegion(row.cityCode, viewer.language),
    score: row.tenths / 10,
  }));
}

/** Where the province and a city have both assessed a station, the later publication counts. */
export async function readStationGrades(db: Db, official: Official) {
  const published = await selectAssessments(db, official)
    .where('status', 'in', ['published', 'final'])
    .orderBy(periodOrder, 'desc')
    .orderBy('publishedAt', 'desc')
    .execute();
  const period = published[0]?.period ?? null;
  const ids = published.filter((row) => row.period === period).map(({ id }) => id);
  const { rows } = await sql<{ grade: Grade; ids: string[] }>`
    select grade, json_agg(station_id::text) as ids from (
      select distinct on (station_id) station_id, grade from assessment_scores scores
      where ${isAnyOf('assessmentId', ids)} and grade is not null and ${inScope('scores', official.viewer.scope)}
      order by station_id, array_position(${ids}::integer[], assessment_id)
    ) graded group by 1`.execute(db);
  const [A = [], B = [], C = [], D = []] = grades.map(
    (grade) => rows.find((row) => row.grade === grade)?.ids,
  );
  return { period, stations: { A, B, C, D } };
}
