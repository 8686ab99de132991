import { addDays, dayMs, hourMs, startOfDay } from '@evcs/domain/time';
import {
  appeal,
  decideAppeal,
  finalise,
  followAssessments,
  publish,
  startTrial,
  storeMarks,
  workOnAssessment,
} from '../../modules/assessments/index.ts';
import type { Db } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import type { DemoRun } from '../book-charges.ts';
import { decayingOperator } from '../world/planted.ts';
import { leadingOperator } from '../world/operators.ts';
import { pastQuarters } from '../world/quarters.ts';
import { seededRandom, wholeBetween } from '../world/random.ts';
import { actingAs } from './acting-as.ts';

/** Inspectors visit two stations in three, and think little of the careless and the decaying operator's. */
async function inspect({ services, world }: DemoRun, period: string) {
  const stored = await services.db.selectFrom('stations').select(['id', 'code']).execute();
  const ids = new Map(stored.map(({ code, id }) => [code, id]));
  return world.stations.flatMap(({ code, operator }) => {
    const [random, stationId] = [seededRandom('mark', code, period), ids.get(code)];
    const isPoor = operator.isCareless === true || operator.id === decayingOperator.id;
    const mark = isPoor ? wholeBetween(random, 10, 60) : wholeBetween(random, 70, 100);
    return stationId && random() < 2 / 3 ? { stationId, hundredths: mark * 100 } : [];
  });
}

/** The leading operator's worst station in Hangzhou. */
const findDisputed = (db: Db, assessmentId: number) =>
  db
    .selectFrom('assessmentScores')
    .select('stationId')
    .where('assessmentId', '=', assessmentId)
    .where('operatorId', '=', leadingOperator.id)
    .where('leftOut', 'is', null)
    .orderBy('cityCode')
    .orderBy('tenths')
    .orderBy('stationId')
    .executeTakeFirstOrThrow();

const grounds = {
  indicator: 'inspection' as const,
  text: '检查当天站内正在施工，标识和消防器材为临时移位，次日已恢复。请复核现场检查评分。',
  attachments: [],
};

/** Marks, tries and publishes a quarter, and lets the leading operator appeal. */
async function assess(run: DemoRun, period: string, at: Date, isFinal: boolean): Promise<void> {
  const { services, signal } = run;
  const { db, now } = services;
  const after = (hours: number) =>
    new Date(Math.min(at.getTime() + hours * hourMs, now().getTime()));
  const as = (username: string, hours: number) => actingAs(db, services, username, after(hours));
  const [official, operator, decider] = [
    await as('gov', 0),
    await as('operator', 5),
    await as('gov', 10 * 24),
  ];

  const stored = await db
    .selectFrom('assessments')
    .select(['id', 'status'])
    .where('period', '=', period)
    .where('status', '!=', 'provisional')
    .orderBy('id')
    .executeTakeFirst();
  if (stored && stored.status !== 'computing' && stored.status !== 'trial') return;
  const marks = await inspect(run, period);
  const trial =
    stored ??
    (await transact(db, async (tx) => {
      await storeMarks(tx, official, period, marks);
      return startTrial(tx, official, { period });
    }));
  const id = String(trial.id);
  await workOnAssessment({ db, now: official.now }, Number(id), signal);
  await transact(db, async (tx) => {
    await publish(tx, official, { id });
    const { stationId } = await findDisputed(tx, Number(id));
    const filed = await appeal(tx, operator, { ...grounds, id: `${id}-${stationId}` });
    if (!isFinal) return;
    await decideAppeal(tx, decider, {
      ...filed,
      percent: 92,
      reason: '已现场复核，情况属实，按复核评分认定。',
    });
    await finalise(tx, await actingAs(tx, services, 'gov', after(20 * 24)), { id });
  });
}

/** The quarter before last is final. The last was published yesterday, and an appeal waits. */
export async function seedAssessments(run: DemoRun): Promise<void> {
  const { services, world, signal } = run;
  const { last, earlier } = pastQuarters(world);
  const morningAfter = (day: string, days: number) =>
    startOfDay(addDays(day, days)).getTime() + 10 * hourMs;
  await assess(run, earlier.period, new Date(morningAfter(earlier.to, 12)), true);
  const nowMs = services.now().getTime();
  await assess(
    run,
    last.period,
    new Date(Math.max(nowMs - dayMs, Math.min(nowMs, morningAfter(last.to, 1)))),
    false,
  );
  await followAssessments(services, signal);
}
