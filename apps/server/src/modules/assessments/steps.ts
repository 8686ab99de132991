/** An assessment's way from trial to final. */
import {
  assessedPeriodName,
  type AssessmentStatus,
  assessmentStatusLabels,
} from '@evcs/domain/assessments';
import { holdsScope } from '@evcs/domain/scope';
import { starsOf } from '@evcs/domain/scoring';
import type { Text } from '@evcs/domain/text';
import { addDays, dayOf, periodDays } from '@evcs/domain/time';
import { sql, type Updateable } from 'kysely';
import { hasId, inScope } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { badField, conflict, notFound, requireVersion } from '../../platform/refusal.ts';
import { linkTo } from '../../platform/registry.ts';
import { areaOf } from '../../platform/viewer.ts';
import { setStationStars } from '../assets/index.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';
import { readCalendar } from '../policy/index.ts';
import { tellOperator } from '../robots/index.ts';
import {
  isOpenToAppeal,
  isOver,
  selectAssessments,
  type StoredAssessment,
  whyOutdated,
} from './assessments.ts';
import { computeAssessmentJob } from './compute.ts';
import { rulesOf, usableSchemes } from './schemes.ts';

/** A trial of a province is tens of megabytes. */
const maxTrials = 30;

export function requireStatus({ status }: StoredAssessment, ...allowed: AssessmentStatus[]): void {
  if (allowed.includes(status)) return;
  const { zh, en } = assessmentStatusLabels[status].label;
  throw conflict({
    zh: `该考核当前为“${zh}”（${status}），不能执行此操作`,
    en: `The assessment is “${en}” (${status}), so this step cannot be taken`,
  });
}

/** Every change to an assessment or its appeals takes this lock first. */
export const lockAssessment = (tx: Tx, acting: Acting, id: string) =>
  selectAssessments(tx, acting)
    .where(hasId('id', id))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);

async function lockOwn(tx: Tx, acting: Acting, id: string): Promise<StoredAssessment> {
  const assessment = await lockAssessment(tx, acting, id);
  if (!holdsScope(acting.province, acting.viewer.scope, assessment.scope)) {
    throw conflict({
      zh: '该考核的范围超出了您的数据范围，不能执行此操作',
      en: 'The assessment reaches beyond your scope, so you cannot take this step',
    });
  }
  return assessment;
}

async function change(tx: Tx, { id }: StoredAssessment, values: Updateable<Tables['assessments']>) {
  await tx
    .updateTable('assessments')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
  return {};
}

export async function startTrial(
  tx: Tx,
  acting: Acting,
  input: { period: string; scheme?: string | undefined },
) {
  const { period } = input;
  const scope = areaOf(acting.viewer);
  if (periodDays(period).from > dayOf(acting.now()))
    throw badField('period', { zh: '该考核期尚未开始', en: 'That period has not begun' });
  const scheme = (await usableSchemes(tx, acting)).find(({ id, isDefault }) =>
    input.scheme ? String(id) === input.scheme : isDefault,
  );
  if (!scheme) throw badField('scheme', { zh: '没有这个考核方案', en: 'There is no such scheme' });
  const trials = await tx
    .selectFrom('assessments')
    .select('id')
    .where('status', 'in', ['computing', 'trial'])
    .where(sql<boolean>`scope = ${JSON.stringify(scope)}::text::jsonb`)
    .execute();
  if (trials.length >= maxTrials) {
    throw conflict({
      zh: `本范围已有 ${maxTrials} 个试算，请先删除不用的试算`,
      en: `This area has ${maxTrials} trials. Remove one that is no longer needed`,
    });
  }
  const { id, status } = await tx
    .insertInto('assessments')
    .values({
      period,
      scope,
      status: 'computing',
      progress: 0,
      schemeId: scheme.id,
      schemeName: scheme.name,
      rules: rulesOf(scheme),
      createdBy: await displayNameOf(tx, acting),
    })
    .returning(['id', 'status'])
    .executeTakeFirstOrThrow();
  await acting.jobs.enqueue(tx, computeAssessmentJob, { id });
  return { id: String(id), status };
}

export async function computeAgain(tx: Tx, acting: Acting, id: string) {
  const assessment = await lockOwn(tx, acting, id);
  const isTrial = assessment.status === 'trial' || assessment.status === 'computing';
  const scheme = (await usableSchemes(tx, acting)).find((each) => each.id === assessment.schemeId);
  await acting.jobs.enqueue(tx, computeAssessmentJob, { id: assessment.id });
  return change(tx, assessment, {
    turn: assessment.turn + 1,
    progress: 0,
    hasFailed: false,
    ...(isTrial && { status: 'computing', marksChanged: false }),
    ...(isTrial && scheme && { schemeName: scheme.name, rules: rulesOf(scheme) }),
  });
}

export async function removeTrial(tx: Tx, acting: Acting, id: string) {
  const assessment = await lockOwn(tx, acting, id);
  requireStatus(assessment, 'trial', 'computing');
  await tx.deleteFrom('assessmentScores').where('assessmentId', '=', assessment.id).execute();
  await tx.deleteFrom('assessments').where('id', '=', assessment.id).execute();
  return {};
}

const selectScored = (tx: Tx, { id }: StoredAssessment) =>
  tx.selectFrom('assessmentScores').where('assessmentId', '=', id).where('leftOut', 'is', null);

/** The message holds no score, since a robot posts it to a group. */
async function tellOperators(
  tx: Tx,
  acting: Acting,
  assessment: StoredAssessment,
  news: Text,
  body: Text,
) {
  const { zh, en } = assessedPeriodName(assessment.period);
  const operators = await selectScored(tx, assessment).select('operatorId').distinct().execute();
  for (const { operatorId } of operators) {
    await tellOperator(tx, acting, {
      operatorId,
      permission: 'assessment:read',
      title: { zh: `${zh}考核${news.zh}`, en: `The assessment of ${en} ${news.en}` },
      body,
      link: linkTo('assessment', { id: String(assessment.id) }),
    });
  }
}

const outdated = {
  period: {
    zh: '该试算是在考核期结束前计算的，请重新计算后再公示',
    en: 'This trial was computed before its period ended. Compute it again first',
  },
  marks: {
    zh: '试算之后检查评分有变化，请重新计算后再公示',
    en: 'Inspection marks have changed since this trial. Compute it again first',
  },
};

async function whyUnpublishable(tx: Tx, assessment: StoredAssessment, now: Date) {
  const { period, scope } = assessment;
  if (!isOver(assessment, now)) {
    return {
      zh: '考核期尚未结束，只能试算，不能公示',
      en: 'The period has not ended, so it can be tried but not published',
    };
  }
  const cause = whyOutdated(assessment, now);
  if (cause) return outdated[cause];
  if (!(await selectScored(tx, assessment).select('stationId').limit(1).executeTakeFirst()))
    return { zh: '该试算没有参评的充电站', en: 'This trial has scored no station' };
  await sql`select pg_advisory_xact_lock(hashtext('evcs assessment'), hashtext(${period}))`.execute(
    tx,
  );
  const twin = await tx
    .selectFrom('assessments')
    .select('id')
    .where('period', '=', period)
    .where('status', 'in', ['published', 'final'])
    .where(sql<boolean>`scope = ${JSON.stringify(scope)}::text::jsonb`)
    .executeTakeFirst();
  return (
    twin && {
      zh: '本范围该考核期已有公示或定稿的考核',
      en: 'This area already has a published or final assessment of the period',
    }
  );
}

export async function publish(tx: Tx, acting: Acting, input: { id: string; version?: number }) {
  const assessment = await lockOwn(tx, acting, input.id);
  requireStatus(assessment, 'trial');
  requireVersion(assessment, input);
  const now = acting.now();
  const cause = await whyUnpublishable(tx, assessment, now);
  if (cause) throw conflict(cause);

  const { isWorkingDay } = await readCalendar(tx);
  let appealUntil = dayOf(now);
  for (let left = assessment.rules.appealDays; left > 0;) {
    appealUntil = addDays(appealUntil, 1);
    if (isWorkingDay(appealUntil)) left--;
  }
  await tellOperators(
    tx,
    acting,
    assessment,
    { zh: '结果已公示', en: 'is published' },
    {
      zh: `请核对各充电站的得分。如有异议，请于 ${appealUntil} 当日及之前申诉。`,
      en: `Check your stations' scores. You may appeal until the end of ${appealUntil}.`,
    },
  );
  const publishedBy = await displayNameOf(tx, acting);
  return change(tx, assessment, {
    status: 'published',
    publishedAt: now,
    publishedBy,
    appealUntil,
  });
}

export async function finalise(
  tx: Tx,
  acting: Acting,
  { id, reason }: { id: string; reason?: string },
) {
  const assessment = await lockOwn(tx, acting, id);
  requireStatus(assessment, 'published');
  const { length } = await tx
    .selectFrom('appeals')
    .select('id')
    .where('assessmentId', '=', assessment.id)
    .where('status', '=', 'waiting')
    .execute();
  if (length > 0) {
    throw conflict({
      zh: `还有 ${length} 件申诉未裁定，不能定稿`,
      en: `Every appeal must be decided first. Still waiting: ${length}`,
    });
  }
  const isEarly = isOpenToAppeal(assessment, acting.now());
  if (isEarly && !reason) {
    throw badField('reason', {
      zh: `申诉期至 ${assessment.appealUntil} 才结束，提前定稿须说明原因`,
      en: `Operators may appeal until ${assessment.appealUntil}, so making it final now needs a reason`,
    });
  }
  await tellOperators(
    tx,
    acting,
    assessment,
    { zh: '已定稿', en: 'is final' },
    { zh: '得分和等级不再变化。', en: 'Its scores and grades no longer change.' },
  );
  return change(tx, assessment, {
    status: 'final',
    finalisedAt: acting.now(),
    finalisedBy: await displayNameOf(tx, acting),
    earlyReason: isEarly ? reason : null,
  });
}

export async function setStarsFrom(tx: Tx, acting: Acting, id: string) {
  const assessment = await lockAssessment(tx, acting, id);
  requireStatus(assessment, 'final');
  const scores = await selectScored(tx, assessment)
    .innerJoin('stations', 'stations.id', 'stationId')
    .select(['stations.id', 'stars', 'tenths'])
    .where(inScope('assessmentScores', acting.viewer.scope))
    .where(inScope('stations', acting.viewer.scope))
    .execute();
  const changed = scores.flatMap(({ id: stationId, stars, tenths }) => {
    const earned = starsOf(tenths ?? 0, assessment.rules);
    return earned === stars ? [] : { id: stationId, stars: earned };
  });
  await setStationStars(tx, changed);
  await change(tx, assessment, { starsSetAt: acting.now() });
  return { changed: changed.length };
}
