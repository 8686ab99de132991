import { setImmediate } from 'node:timers/promises';
import { indicatorKeys, type LeftOutCause, type SchemeRules } from '@evcs/domain/assessments';
import { type Fraction, medianOf, ratio } from '@evcs/domain/fraction';
import { everything, holdsPlace } from '@evcs/domain/scope';
import { type Score, scoreOf, type StationFacts, utilisationOf } from '@evcs/domain/scoring';
import { addDays, dayOf, periodDays, periodKey, startOfDay } from '@evcs/domain/time';
import { chunk } from 'es-toolkit/array';
import { sql, type UpdateObject } from 'kysely';
import * as z from 'zod';
import { insertMany } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { transact } from '../../platform/db/transact.ts';
import { jobKind } from '../../platform/jobs/job-kind.ts';
import { keepGarbageSmall } from '../../platform/keep-garbage-small.ts';
import type { Services } from '../../platform/services.ts';
import { isMeasuredThrough, measureAvailability } from '../availability/index.ts';
import { type AssessedStation, gatherFacts } from './facts.ts';
import { rulesOf } from './schemes.ts';
import type { Medians } from './tables.ts';

export const computeAssessmentJob = jobKind({
  name: 'compute-assessment',
  label: { zh: '计算考核', en: 'Compute an assessment' },
  data: z.object({ id: z.int() }),
  timeoutSeconds: 3600,
  retries: 3,
});

export const followAssessmentsJob = jobKind({
  name: 'follow-assessments',
  label: {
    zh: '更新暂定得分并比对已公示考核',
    en: 'Update running scores, and compare published ones',
  },
  timeoutSeconds: 3 * 3600,
  retries: 2,
  schedule: '30 5 * * *',
});

/** A published assessment is compared with the present data each night, for this long after its period. */
const followedDays = 180;
const rowsAtOnce = 1000;

type Clocked = Pick<Services, 'db' | 'now'>;
type Assessment = Row<'assessments'>;

export const isFrozen = ({ status }: Pick<Assessment, 'status'>): boolean =>
  status === 'published' || status === 'final';

const classOf = ({ hasDc }: StationFacts) => (hasDc ? 'dc' : 'ac');

export function medianFor(medians: Medians, facts: StationFacts): Fraction {
  const [part = '0', whole = '1'] = medians[classOf(facts)] ?? [];
  return ratio(BigInt(part), BigInt(whole));
}

function whyLeftOut({ isPublic, days }: AssessedStation, rules: SchemeRules): LeftOutCause | null {
  if (!isPublic) return 'notPublic';
  return days < rules.leastDays ? 'tooFewDays' : null;
}

/** A station that lists no connector has no utilisation, and so no part in the median. */
function mediansOf(stations: AssessedStation[], rules: SchemeRules): Medians {
  const scored = stations.filter((station) => !whyLeftOut(station, rules));
  const medians: Medians = {};
  for (const [name, alike] of Map.groupBy(scored, ({ facts }) => classOf(facts))) {
    const median = medianOf(
      alike.map(({ facts }) => utilisationOf(facts)).filter((share) => share !== null),
    );
    if (median) medians[name] = [String(median[0]), String(median[1])];
  }
  return medians;
}

export const scoreColumns = (score: Score | null) => ({
  tenths: score?.tenths ?? null,
  grade: score?.grade ?? null,
  limitedBy: score?.limitedBy ?? null,
  indicators: score?.indicators ?? [],
  gains: indicatorKeys.map((key) =>
    Math.round((score?.indicators.find((each) => each.key === key)?.gain ?? 0) * 1000),
  ),
});

async function storeScores(tx: Tx, { id, rules, scope }: Assessment, stations: AssessedStation[]) {
  const medians = mediansOf(stations, rules);
  await tx.deleteFrom('assessmentScores').where('assessmentId', '=', id).execute();
  const inScope = stations.filter((station) => holdsPlace(scope, station));
  for (const some of chunk(inScope, rowsAtOnce)) {
    const rows = some.map((station) => {
      const { isPublic: _isPublic, ...copied } = station;
      const cause = whyLeftOut(station, rules);
      const score = cause ? null : scoreOf(station.facts, rules, medianFor(medians, station.facts));
      const leftOut = score ? null : (cause ?? 'noIndicator');
      return { ...copied, ...scoreColumns(score), assessmentId: id, leftOut };
    });
    await insertMany(tx, 'assessmentScores', rows);
  }
  return medians;
}

/** The median and the upheld appeals stay as they stood, so a difference is always the station's own. */
async function storeDifferences(tx: Tx, assessment: Assessment, stations: AssessedStation[]) {
  const { id: assessmentId, rules, medians } = assessment;
  const factsOf = new Map(stations.map(({ stationId, facts }) => [stationId, facts]));
  const stored = await tx
    .selectFrom('assessmentScores')
    .select(['stationId', 'tenths', 'grade', 'setValues'])
    .where('assessmentId', '=', assessmentId)
    .where('leftOut', 'is', null)
    .execute();
  const differences = stored.flatMap(({ stationId, tenths, grade, setValues }) => {
    const facts = factsOf.get(stationId);
    const latest = facts && scoreOf(facts, rules, medianFor(medians, facts), setValues);
    if (!latest || (latest.tenths === tenths && latest.grade === grade)) return [];
    return { assessmentId, stationId, tenths: latest.tenths, grade: latest.grade };
  });
  await tx.deleteFrom('assessmentDifferences').where('assessmentId', '=', assessmentId).execute();
  await insertMany(tx, 'assessmentDifferences', differences);
}

/** Changes an assessment, unless it has been removed or asked to compute again meanwhile. */
const advance = (db: Db, { id, turn }: Assessment, values: UpdateObject<Tables, 'assessments'>) =>
  db
    .updateTable('assessments')
    .set(values)
    .where('id', '=', id)
    .where('turn', '=', turn)
    .returning('id')
    .executeTakeFirst();

/** One transaction stores the whole result, so a computation that is cut short leaves nothing. */
async function compute({ db, now }: Clocked, assessment: Assessment, signal: AbortSignal) {
  using _thrift = keepGarbageSmall();
  const { period, rules, status } = assessment;
  const at = now();
  if (!(await isMeasuredThrough(db, periodDays(period).to)))
    await measureAvailability(db, at, signal);
  const stations = await gatherFacts(db, { period, rules, now: at }, async (share) => {
    await setImmediate(undefined, { signal });
    await advance(db, assessment, { progress: 0.8 * share });
  });
  await transact(db, async (tx) => {
    if (!(await advance(tx, assessment, { progress: null, hasFailed: false }))) return;
    if (isFrozen(assessment)) {
      await storeDifferences(tx, assessment, stations);
      await advance(tx, assessment, { comparedAt: at });
      return;
    }
    await advance(tx, assessment, {
      medians: await storeScores(tx, assessment, stations),
      status: status === 'computing' ? 'trial' : status,
      period,
      rules,
      schemeName: assessment.schemeName,
      computedAt: at,
      // A second run of the same request then stores nothing over a result that may be published by now.
      turn: assessment.turn + 1,
      version: sql`version + 1`,
    });
  });
  // Without fresh statistics, the planner takes a new assessment to have hardly any rows.
  if (stations.length > rowsAtOnce) await sql`analyze assessment_scores`.execute(db);
}

async function computeOrFail(services: Clocked, assessment: Assessment, signal: AbortSignal) {
  try {
    await compute(services, assessment, signal);
  } catch (error) {
    await advance(services.db, assessment, { hasFailed: true });
    throw error;
  }
}

/** The platform's own assessment of the quarter that yesterday belongs to, under the default scheme. */
async function runningAssessment({ db, now }: Clocked): Promise<Assessment> {
  const scheme = await db
    .selectFrom('assessmentSchemes')
    .selectAll()
    .where('isDefault', '=', true)
    .executeTakeFirstOrThrow();
  const terms = {
    period: periodKey('quarter', startOfDay(addDays(dayOf(now()), -1))),
    schemeName: scheme.name,
    rules: rulesOf(scheme),
  };
  const row = await db
    .insertInto('assessments')
    .values({ ...terms, status: 'provisional', scope: everything, schemeId: scheme.id })
    .onConflict((found) =>
      found
        .column('status')
        .where('status', '=', sql.lit('provisional'))
        .doUpdateSet({ turn: sql`assessments.turn + 1` }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  // The stored terms change only together with the scores that follow from them.
  return { ...row, ...terms };
}

/** Does what was asked of an assessment. It does nothing when that has been done already. */
export async function workOnAssessment(services: Clocked, id: number, signal: AbortSignal) {
  const asked = await services.db
    .selectFrom('assessments')
    .selectAll()
    .where('id', '=', id)
    .where('progress', 'is not', null)
    .executeTakeFirst();
  if (!asked) return;
  const assessment = asked.status === 'provisional' ? await runningAssessment(services) : asked;
  await computeOrFail(services, assessment, signal);
}

export async function followAssessments(services: Clocked, signal: AbortSignal): Promise<void> {
  const { db, now } = services;
  if (!(await db.selectFrom('stations').select('id').limit(1).executeTakeFirst())) return;
  await computeOrFail(services, await runningAssessment(services), signal);
  const since = addDays(dayOf(now()), -followedDays);
  const all = await db.selectFrom('assessments').selectAll().orderBy('id').execute();
  for (const assessment of all.filter(isFrozen)) {
    if (periodDays(assessment.period).to >= since)
      await computeOrFail(services, assessment, signal);
  }
}
