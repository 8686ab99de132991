import { createScheme, listSchemes, updateScheme } from '@evcs/contract/assessment-schemes';
import * as api from '@evcs/contract/assessments';
import { getStation } from '@evcs/contract/assets';
import { createAttachment, getAttachment } from '@evcs/contract/attachments';
import { confirmAuditFinding, listAuditFindings } from '@evcs/contract/audit-findings';
import { listNotices } from '@evcs/contract/notices';
import * as notices from '@evcs/contract/rectifications';
import { getToDo } from '@evcs/contract/to-do';
import { standardRules } from '@evcs/domain/assessments';
import { connectorStatus, stationStatus, stationType } from '@evcs/domain/enums';
import { addDays, dayMs } from '@evcs/domain/time';
import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { anOrder } from '../../testing/audit-scene.ts';
import { at, ningbo, operatorId, otherOperatorId, yinzhou } from '../../testing/examples.ts';
import {
  anOldStation,
  causeOf,
  startSupervision,
  type SupervisionScene,
  uploadTable,
} from '../../testing/supervision-scene.ts';
import type { TestClient } from '../../testing/test-client.ts';
import { auditData } from '../data-audit/index.ts';
import { followAssessments, workOnAssessment } from './compute.ts';
import { listOrders } from '@evcs/contract/orders';

const { idle, offline } = connectorStatus.code;
const signal = new AbortController().signal;
const quarterStart = at('2026-01-01T00:00');
const afterStart = (seconds: number) => new Date(quarterStart.getTime() + seconds * 1000);

/** Books each order just as it ends. */
async function charge(scene: SupervisionScene, code: string, hours: number, whose = operatorId) {
  for (const day of range(9)) {
    const start = `${addDays('2026-02-01', day)}T00:00`;
    const bill = anOrder(code, start, hours * 400, { energyWh: 50_000 + day });
    scene.platform.setNow(bill.endedAt);
    await scene.book([bill], whose);
  }
}

/**
 * The first quarter of 2026, seen on 6 April. Hangzhou has the first operator's POOR, which was down for nine days, and
 * GOOD. Ningbo has the second's BUSY. Their time utilisation is 4%, 5% and 6%.
 */
async function startQuarter() {
  const scene = await startSupervision();
  await scene.save([anOldStation('POOR'), anOldStation('GOOD')]);
  await scene.save([anOldStation('BUSY', { areaCode: yinzhou })], otherOperatorId);
  await scene.logStatuses([
    ...['POOR', 'GOOD', 'BUSY'].map((code) => ({
      connector: `${code}-1-1`,
      status: idle,
      at: quarterStart,
    })),
    { connector: 'POOR-1-1', status: offline, at: at('2026-03-01T00:00') },
    { connector: 'POOR-1-1', status: idle, at: at('2026-03-10T00:00') },
  ]);
  for (const id of [operatorId, otherOperatorId])
    await scene.hear(quarterStart, at('2026-04-06T00:00'), id);
  await charge(scene, 'POOR', 86.4);
  await charge(scene, 'GOOD', 108);
  await charge(scene, 'BUSY', 129.6, otherOperatorId);
  scene.goTo('2026-04-06');
  return scene;
}

const scoresOf = async (client: TestClient, id: string, filters = {}) =>
  (await client.call(api.listAssessedStations, { id, ...filters })).items;
const standings = async (client: TestClient, id: string) =>
  (await scoresOf(client, id)).map(
    ({ stationId, score, grade }) => `${stationId} ${score} ${grade}`,
  );

test('the example of the manual, from statuses, bills and notices, scores 62.0 and is a C', async () => {
  await using scene = await startSupervision();
  await scene.save([anOldStation('S1')]);
  await scene.save(
    [anOldStation('MIDDLE', { areaCode: yinzhou }), anOldStation('BUSY', { areaCode: yinzhou })],
    otherOperatorId,
  );
  await charge(scene, 'MIDDLE', 108, otherOperatorId);
  await charge(scene, 'BUSY', 129.6, otherOperatorId);
  // The quarter has 2,160 hours, of which 90% are known and 87.3% up.
  await scene.hear(quarterStart, new Date(quarterStart.getTime() + 81 * dayMs));
  await scene.logStatuses([
    { connector: 'S1-1-1', status: offline, at: quarterStart },
    { connector: 'S1-1-1', status: idle, at: afterStart(0.027 * 2160 * 3600) },
  ]);
  for (const index of range(100)) {
    const start = `${addDays('2026-01-10', index >> 1)}T${index % 2 ? '15' : '09'}:00`;
    const bill = anOrder('S1', start, index < 40 ? 3111 : 3110, {
      energyWh: index ? 9000 + index : 499,
    });
    scene.platform.setNow(new Date(bill.endedAt.getTime() + dayMs + (index < 3 ? 1000 : 0)));
    await scene.book([bill]);
  }
  scene.goTo('2026-03-10');
  const [city, operator] = [await scene.city(), await scene.operator()];
  for (const cause of ['inspection', 'complaint'] as const) {
    const station = await scene.stationId('S1');
    const { id } = await city.call(notices.draftRectification, {
      station,
      cause,
      demand: 'Mend it',
    });
    await city.call(notices.issueRectification, { id });
    if (cause === 'complaint') continue;
    await operator.call(notices.replyToRectification, { id, text: 'Done' });
    await city.call(notices.closeRectification, { id, reason: 'Seen' });
  }

  // Hangzhou's supervisor assesses one station, against the median of all three.
  scene.goTo('2026-04-06');
  const official = await scene.city();
  const { id, status } = await official.call(api.createAssessment, { period: '2026-Q1' });
  expect(status).toBe('computing');
  await scene.platform.runJobs();
  expect(await official.call(api.getAssessment, { id })).toMatchObject({
    status: 'trial',
    medians: { dc: 0.05 },
  });
  expect(await scoresOf(official, id)).toMatchObject([
    {
      stationId: 'S1',
      score: 62,
      grade: 'C',
      indicators: [
        { key: 'availability', value: 0.918947, points: 15.911 },
        { key: 'timelyBills', value: 0.97, points: 17.895 },
        { key: 'normalCharges', value: 0.99, points: 10 },
        { key: 'utilisation', value: 0.04, points: 12 },
        { key: 'rectification', value: 0.5, points: 0 },
        { key: 'inspection', value: null, points: null },
      ],
    },
  ]);

  // The order list gives just the orders that cost the points.
  const station = await scene.stationId('S1');
  for (const [filter, orders] of [
    [{ lateAfterHours: 24 }, 3],
    [{ abnormalBelowKwh: 0.5 }, 1],
  ] as const)
    expect(await official.call(listOrders, { station, ...filter })).toMatchObject({
      total: orders,
      totals: { orders },
    });

  // Its status was heard for 90% of the quarter, and never in the quarter before.
  const { id: earlier } = await official.call(api.createAssessment, { period: '2025-Q4' });
  await scene.platform.runJobs();
  expect(await official.call(api.getAssessmentSummary, { id })).toMatchObject({ mostlyUnknown: 0 });
  expect(await official.call(api.getAssessmentSummary, { id: earlier })).toMatchObject({
    mostlyUnknown: 1,
  });
});

test('a trial is published, an upheld appeal changes one score, and then it is final', async () => {
  await using scene = await startQuarter();
  const [official, operator] = [await scene.province(), await scene.operator()];
  const id = await scene.trial(official);
  expect(await standings(official, id)).toEqual(['POOR 76.2 C', 'GOOD 100 A', 'BUSY 100 A']);
  expect((await operator.attempt(api.getAssessment, { id })).code).toBe(404);
  expect(await causeOf(official, api.finaliseAssessment, { id })).toContain('(trial)');

  // 6 April is the last day of the Qingming holiday.
  await official.call(api.publishAssessment, { id });
  expect(await operator.call(api.getAssessment, { id })).toMatchObject({
    appealUntil: '2026-04-13',
  });
  expect((await operator.call(listNotices, {})).list).toMatchObject([
    { title: 'The assessment of Q1 2026 is published' },
  ]);
  expect(await operator.call(getToDo, {})).toMatchObject({ assessmentsToCheck: 1 });
  expect(await operator.call(api.getRemedies, { id })).toEqual([
    { key: 'availability', gain: 10.257, stations: 1 },
    { key: 'utilisation', gain: 1.667, stations: 1 },
  ]);

  const [poor, good] = await scoresOf(operator, id);
  const proof = await operator.call(createAttachment, {
    name: 'a.pdf',
    bytes: 8,
    content: btoa('%PDF-1.4'),
  });
  const grounds = { id: poor!.id, indicator: 'availability', text: 'The grid was cut' } as const;
  const appeal = await operator.call(api.fileAppeal, { ...grounds, attachments: [proof.id] });
  expect(await causeOf(operator, api.fileAppeal, grounds)).toContain('appealed already');
  const vain = await operator.call(api.fileAppeal, { ...grounds, id: good!.id });
  for (const stranger of [await scene.operator(otherOperatorId), await scene.city(ningbo)])
    expect((await stranger.attempt(getAttachment, proof)).code).toBe(404);
  expect(await official.call(getToDo, {})).toMatchObject({ appealsToDecide: 2 });
  expect(await causeOf(official, api.finaliseAssessment, { id })).toContain('Still waiting: 2');

  const ruling = { ...appeal, percent: 98, reason: 'The grid confirms it' };
  expect(await (await scene.city()).call(api.upholdAppeal, ruling)).toEqual({
    score: 96.7,
    grade: 'A',
  });
  expect(await causeOf(official, api.upholdAppeal, ruling)).toContain('has been decided');
  await official.call(api.rejectAppeal, { ...vain, reason: 'It has all points' });
  expect((await operator.call(api.getScore, poor!)).appeals).toMatchObject([
    {
      status: 'upheld',
      before: { score: 76.2 },
      after: { score: 96.7 },
      attachments: [{ name: 'a.pdf' }],
    },
  ]);
  expect(await causeOf(official, api.finaliseAssessment, { id })).toContain('needs a reason');

  scene.goTo('2026-04-14T00:00');
  const late = { ...grounds, indicator: 'utilisation' };
  expect(await causeOf(await scene.operator(), api.fileAppeal, late)).toBe(
    '409 The time to appeal ended on 2026-04-13',
  );
  const later = await scene.province();
  expect(await later.call(getToDo, {})).toMatchObject({ assessmentsToFinalise: 1 });
  await later.call(api.finaliseAssessment, { id });
  expect(await standings(later, id)).toEqual(['POOR 96.7 A', 'GOOD 100 A', 'BUSY 100 A']);

  const staff = await scene.platform.signedIn('admin');
  expect(await staff.call(api.setStars, { id })).toEqual({ changed: 3 });
  expect(await staff.call(getStation, poor!.station)).toMatchObject({ stars: 5 });
  await expect(
    scene.platform.db.updateTable('assessmentScores').set({ tenths: 0 }).execute(),
  ).rejects.toThrow('only an upheld appeal');
});

test('later bills, a moved station and an edited scheme show beside a published result, and change nothing', async () => {
  await using scene = await startQuarter();
  const official = await scene.province();
  const id = await scene.trial(official);
  await official.call(api.publishAssessment, { id });
  const before = await scoresOf(official, id);

  await scene.book([anOrder('GOOD', '2026-03-20T09:00', 3600)]);
  await scene.save([anOldStation('POOR', { name: 'Renamed', areaCode: yinzhou })]);
  const [scheme] = await official.call(listSchemes, {});
  await official.call(updateScheme, { ...scheme!, grades: { A: 70, B: 60, C: 50 } });
  await followAssessments(scene.platform, signal);
  await official.call(api.computeAssessment, { id });
  await scene.platform.runJobs();

  const after = await scoresOf(official, id);
  expect(after.map((row) => ({ ...row, latest: null }))).toEqual(before);
  expect(await scoresOf(official, id, { view: 'differs' })).toMatchObject([
    { stationId: 'GOOD', score: 100, latest: { score: 89.5, grade: 'B' } },
  ]);
  expect((await official.call(api.getScore, after[1]!)).latest).toMatchObject({ score: 89.5 });
  expect(await causeOf(official, api.removeAssessment, { id })).toContain('(published)');
  expect(
    await causeOf(official, api.publishAssessment, { id: await scene.trial(official) }),
  ).toContain('already has a published');
});

test("an operator learns its rank, and no other operator's name or score", async () => {
  await using scene = await startQuarter();
  const [official, operator] = [await scene.province(), await scene.operator()];
  const id = await scene.trial(official);
  await official.call(api.publishAssessment, { id });
  await followAssessments(scene.platform, signal);

  // With two operators, the median would give the other's score away.
  const summary = await operator.call(api.getAssessmentSummary, { id });
  expect(summary).toMatchObject({
    own: { rank: 2, score: 88.1 },
    operatorCount: 2,
    median: null,
    stations: 2,
  });
  expect(await official.call(api.getAssessmentSummary, { id })).toMatchObject({
    median: 94.1,
    score: 92.1,
  });
  const workbook = await scene.download(operator, `/assessments/${id}/workbook`, 'operator');
  const told = JSON.stringify([
    summary,
    workbook.text,
    await operator.call(api.getPublicList, { id }),
    await operator.call(api.listScores, {}),
    await operator.call(api.listOperatorScores, { operatorId: otherOperatorId }),
    await scoresOf(operator, id, { operatorId: otherOperatorId }),
  ]);
  expect(told).toContain('示例甲');
  expect(told).not.toMatch(/示例乙|BUSY|MA0000002|Ningbo/);
  expect(await operator.call(api.listOperatorScores, {})).toMatchObject([
    { assessment: { period: '2026-Q2', status: 'provisional' } },
    { assessment: { period: '2026-Q1' }, score: 88.1 },
  ]);
  expect(workbook.sheet('Stations').map((cells) => cells.includes('76.2'))).toEqual([
    false,
    true,
    false,
  ]);
});

test('two trials show whose grade a change of weights would move', async () => {
  await using scene = await startQuarter();
  const city = await scene.city();
  const { availability, inspection } = standardRules.indicators;
  const rules = (points: number) => ({
    ...standardRules,
    name: 'Lenient',
    indicators: {
      ...standardRules.indicators,
      availability: { ...availability, points },
      inspection: { ...inspection, points: 30 },
    },
  });
  expect(await causeOf(city, createScheme, rules(11))).toContain('add up to 100');
  expect(
    await causeOf(city, createScheme, { ...rules(10), grades: { A: 80, B: 80, C: 60 } }),
  ).toContain('below the last');
  const [standard] = await city.call(listSchemes, {});
  expect(await causeOf(city, updateScheme, standard)).toContain("Only the province's");

  const scheme = await city.call(createScheme, rules(10));
  const [against, id] = [await scene.trial(city), await scene.trial(city, '2026-Q1', scheme.id)];
  expect(await scoresOf(city, id, { against, view: 'rose' })).toMatchObject([
    { stationId: 'POOR', score: 86.9, grade: 'B', other: { grade: 'C' } },
  ]);
  expect(await (await scene.city(ningbo)).call(listSchemes, {})).toHaveLength(1);
});

test('a running period is tried but not published, and a killed computation leaves nothing and starts again', async () => {
  await using scene = await startQuarter();
  let official = await scene.province();
  expect(await causeOf(official, api.createAssessment, { period: '2026-Q3' })).toContain(
    'has not begun',
  );
  expect(await causeOf(official, api.createAssessment, { period: '2026-03' })).toContain(
    'a quarter or a year',
  );
  const running = await scene.trial(official, '2026-Q2');
  expect(await causeOf(official, api.publishAssessment, { id: running })).toContain(
    'has not ended',
  );

  const { id } = await official.call(api.createAssessment, { period: '2026-Q1' });
  await expect(workOnAssessment(scene.platform, Number(id), AbortSignal.abort())).rejects.toThrow(
    'aborted',
  );
  expect(await official.call(api.getAssessment, { id })).toMatchObject({ status: 'computing' });
  expect(await scoresOf(official, id)).toEqual([]);
  await scene.platform.runJobs();
  expect(await official.call(api.getAssessment, { id })).toMatchObject({
    status: 'trial',
    hasFailed: false,
  });
  expect(await scoresOf(official, id)).toHaveLength(3);

  scene.goTo('2026-07-01');
  official = await scene.province();
  expect(await causeOf(official, api.publishAssessment, { id: running })).toContain(
    'before its period ended',
  );
});

test('dropping a broken station gains nothing, confirmed findings make a D, and who is left out is told why', async () => {
  await using scene = await startSupervision();
  const codes = ['DROPPED', 'RESTED', 'DOUBTED'];
  await scene.save([
    ...codes.map((code) => anOldStation(code)),
    anOldStation('DEPOT', { type: stationType.code.bus }),
  ]);
  await scene.hear(quarterStart, at('2026-04-06T00:00'));
  await scene.logStatuses([
    ...codes.map((code) => ({ connector: `${code}-1-1`, status: idle, at: quarterStart })),
    { connector: 'DROPPED-1-1', status: offline, at: at('2026-02-01T00:00') },
    { connector: 'DROPPED-1-1', status: idle, at: at('2026-02-10T00:00') },
  ]);
  for (const [day, status] of [
    ['2026-02-01', stationStatus.code.closed],
    ['2026-02-10', stationStatus.code.inUse],
  ] as const) {
    scene.goTo(day);
    await scene.save(['DROPPED', 'RESTED'].map((code) => anOldStation(code, { status })));
  }
  scene.goTo('2026-03-10');
  await scene.save([anOldStation('NEW', { inServiceOn: '2026-03-03' })]);
  await scene.book([
    anOrder('DOUBTED', '2026-03-10T09:00', 3600),
    anOrder('DOUBTED', '2026-03-10T09:10', 3600),
  ]);
  scene.goTo('2026-04-06');
  await auditData(scene.platform, signal);
  const official = await scene.province();
  const { items } = await official.call(listAuditFindings, { rule: 'overlap' });
  await official.call(confirmAuditFinding, {
    id: items[0]!.id,
    reason: 'One charge, billed twice',
  });

  const id = await scene.trial(official);
  const scores = new Map((await scoresOf(official, id)).map((row) => [row.stationId, row]));
  expect(scores.get('DROPPED')).toMatchObject({ days: 90, indicators: { 0: { value: 0.9 } } });
  expect(scores.get('RESTED')).toMatchObject({ days: 81, indicators: { 0: { value: 1 } } });
  expect(scores.get('DOUBTED')).toMatchObject({ score: 100, grade: 'D', limitedBy: 'findings' });
  expect(await scoresOf(official, id, { view: 'leftOut', sort: 'stationId' })).toMatchObject([
    { stationId: 'DEPOT', leftOut: 'notPublic' },
    { stationId: 'NEW', leftOut: 'tooFewDays', days: 29 },
  ]);
});

test('marks come from a file whole or not at all, and a trial that lacks them is not published', async () => {
  await using scene = await startQuarter();
  const city = await scene.city();
  const id = await scene.trial(city);
  const period = '2026-Q1';
  const fileOf = async (...lines: string[]) => ({
    period,
    file: await uploadTable(city, lines.join('\n')),
  });

  const bad = await fileOf('充电站编码,检查评分', 'GOOD,50', 'BUSY,90', 'POOR,101', 'GOOD,51');
  expect((await city.call(api.marksImport.check, bad)).problems).toEqual([
    expect.stringMatching(/3.*no known station in your scope/),
    expect.stringMatching(/4.*not from 0 to 100/),
    expect.stringMatching(/5.*repeats line 2/),
  ]);
  expect((await city.attempt(api.marksImport.run, bad)).code).toBe(400);
  const elsewhere = { period, station: await scene.stationId('BUSY'), mark: 90 };
  expect(await causeOf(city, api.saveMark, elsewhere)).toContain('no such station');
  expect((await city.call(api.listMarks, {})).items).toEqual([]);

  const saved = await fileOf(
    '一季度现场检查',
    '',
    '序号;站名;得分（分）;备注',
    '1;示例充电站 GOOD;50;',
    '2;示例充电站 POOR; 88.5 ;灭火器过期',
  );
  expect(await city.call(api.marksImport.run, saved)).toEqual({ records: 2 });
  expect(await causeOf(city, api.publishAssessment, { id })).toContain('marks have changed');
  await city.call(api.computeAssessment, { id });
  await scene.platform.runJobs();
  await city.call(api.publishAssessment, { id });
  expect(await standings(city, id)).toEqual(['POOR 77.4 C', 'GOOD 95 A']);
});

test('of two runs of one request, only the first stores its result', async () => {
  await using scene = await startQuarter();
  const official = await scene.province();
  const { id } = await official.call(api.createAssessment, { period: '2026-Q1' });
  const stored = () =>
    scene.platform.db.selectFrom('assessments').select('version').executeTakeFirstOrThrow();
  const { version } = await stored();
  await Promise.all(range(2).map(() => workOnAssessment(scene.platform, Number(id), signal)));
  expect(await stored()).toEqual({ version: version + 1 });
});
