import { finaliseAssessment, publishAssessment, saveMark } from '@evcs/contract/assessments';
import { createScheme } from '@evcs/contract/assessment-schemes';
import { createAttachment, getAttachment } from '@evcs/contract/attachments';
import {
  clearAuditFinding,
  confirmAuditFinding,
  listAuditFindings,
} from '@evcs/contract/audit-findings';
import * as awards from '@evcs/contract/grant-awards';
import * as claims from '@evcs/contract/grant-claims';
import * as api from '@evcs/contract/grant-programmes';
import { getToDo } from '@evcs/contract/to-do';
import { standardRules } from '@evcs/domain/assessments';
import { equipmentType, stationStatus, stationType } from '@evcs/domain/enums';
import { addDays } from '@evcs/domain/time';
import { mapValues, range } from 'es-toolkit';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { anOrder } from '../../testing/audit-scene.ts';
import { ningbo, otherOperatorId, operatorId, yinzhou } from '../../testing/examples.ts';
import {
  anOldStation,
  causeOf,
  startSupervision,
  type SupervisionScene,
  uploadTable,
} from '../../testing/supervision-scene.ts';
import type { TestClient } from '../../testing/test-client.ts';
import { onPostgres } from '../../testing/test-platform.ts';
import { auditData } from '../data-audit/index.ts';
import { checkGrants } from './check-grants.ts';
import { followGrants } from './compute.ts';

const signal = new AbortController().signal;
const quarter = {
  name: 'Q1',
  kind: 'operating',
  from: '2026-01-01',
  to: '2026-03-31',
  rate: '0.10',
  capHours: 1500,
  budget: '4000.00',
} as const;
const account = { name: '示例甲', bank: '示例银行', number: '6222 0000 1111 2222 333' };

const aPile = (code: string, kw: number | null, fields = {}) => ({
  code,
  type: equipmentType.code.dc,
  ratedW: kw && kw * 1000,
  status: stationStatus.code.inUse,
  connectors: [{ code: `${code}-1` }],
  ...fields,
});
const withPower = (code: string, kw: number | null, fields = {}) =>
  anOldStation(code, { piles: [aPile(`${code}-1`, kw)], ...fields });

/** Five hours and 500 kWh on each of some days from 1 January. */
const daily = (code: string, days: number, time = '01:00') =>
  range(days).map((day) =>
    anOrder(code, `${addDays('2026-01-01', day)}T${time}`, 5 * 3600 + day, { energyWh: 500_000 }),
  );

/** Hangzhou has the first operator's A, with 1,000 kWh, and B, with 500. Ningbo has the second's C, with 1,500. It is 8 April. */
async function startGrants() {
  const scene = await startSupervision();
  await scene.save([
    withPower('A', 120),
    withPower('B', 120, { details: { ownerId: 'OWNER' }, owner: { name: '示例业主' } }),
  ]);
  await scene.save([withPower('C', 120, { areaCode: yinzhou })], otherOperatorId);
  scene.goTo('2026-04-08');
  await scene.book([...daily('A', 2), ...daily('B', 1)]);
  await scene.book(daily('C', 3), otherOperatorId);
  return scene;
}

async function draft(scene: SupervisionScene, official: TestClient, terms = {}) {
  const { id } = await official.call(api.createProgramme, { ...quarter, ...terms });
  await scene.platform.runJobs();
  return id;
}

const estimateOf = async (client: TestClient, id: string) =>
  (await client.call(awards.listEstimate, { id, sort: 'stationId' })).items;
const amountsOf = async (client: TestClient, id: string) =>
  Object.fromEntries(
    (await estimateOf(client, id)).map(({ stationId, cause, amount }) => [
      stationId,
      cause ?? amount,
    ]),
  );
const claimOf = async (operator: TestClient, programme: string) => ({
  id: (await operator.call(claims.listClaims, { programme })).items[0]!.id,
});

/** Opens a draft, has both operators claim all they can, and passes their claims. */
async function review(
  scene: SupervisionScene,
  official: TestClient,
  id: string,
  claimsUntil = '2026-04-20',
) {
  await official.call(api.openProgramme, { id, claimsUntil });
  await scene.platform.runJobs();
  for (const operator of [await scene.operator(), await scene.operator(otherOperatorId)]) {
    for (const claim of (
      await operator.call(claims.listClaims, { programme: id, waiting: 'submit' })
    ).items) {
      await operator.call(claims.savePayee, { id: claim.id, ...account });
      await operator.call(claims.submitClaim, { id: claim.id });
      await official.call(claims.reviewClaim, { id: claim.id, confirmsDates: true });
    }
  }
}

/** A programme without days of publicity, which the next person can approve at once. */
async function publicised(scene: SupervisionScene, terms = {}, claimsUntil?: string) {
  const official = await scene.province();
  const id = await draft(scene, official, { publicityDays: 0, ...terms });
  await review(scene, official, id, claimsUntil);
  await official.call(api.publiciseProgramme, { id, reason: 'All have claimed' });
  return id;
}

test('the example of the manual, from bills, a finding and grades, pays ¥3,121.01 and ¥878.99', async () => {
  await using scene = await startSupervision();
  await scene.save([
    withPower('S1', 120),
    withPower('S2', 120),
    withPower('UNRATED', null),
    withPower('DEPOT', 120, { type: stationType.code.bus }),
  ]);
  scene.goTo('2026-04-08');
  const overlapping = daily('S1', 4, '02:00');
  await scene.book([
    ...daily('S1', 48),
    ...daily('S1', 48, '12:00'),
    ...overlapping,
    ...daily('S2', 20),
    ...daily('UNRATED', 1),
    ...daily('DEPOT', 1),
  ]);
  await auditData(scene.platform, signal);
  const official = await scene.province();
  const { items } = await official.call(listAuditFindings, {});
  expect(items).toMatchObject([{ stationId: 'S1', energyKwh: '2000.000' }]);

  const indicators = mapValues(standardRules.indicators, (rule, key) => ({
    ...rule,
    isOn: key === 'inspection',
    points: 100,
  }));
  const scheme = await official.call(createScheme, { ...standardRules, name: 'Marks', indicators });
  for (const [code, mark] of [
    ['S1', 85],
    ['S2', 95],
  ] as const)
    await official.call(saveMark, {
      period: '2026-Q1',
      station: await scene.stationId(code),
      mark,
    });
  const assessment = await scene.trial(official, '2026-Q1', scheme.id);
  await official.call(publishAssessment, { id: assessment });
  expect(await causeOf(official, api.createProgramme, { ...quarter, assessment })).toContain(
    'only from a final assessment',
  );
  await official.call(finaliseAssessment, { id: assessment, reason: 'Agreed' });

  const id = await draft(scene, official, { assessment });
  expect(await estimateOf(official, id)).toMatchObject([
    {
      stationId: 'S1',
      eligibleKwh: '44383.561',
      earned: '3550.68',
      amount: '3121.01',
      doubts: ['openFinding'],
    },
    { stationId: 'S2', eligibleKwh: '10000.000', earned: '1000.00', amount: '878.99' },
    { stationId: 'UNRATED', eligibleKwh: '0.000', amount: '0.00', cause: 'noPower' },
  ]);
  expect(await official.call(api.getGrantSummary, { id })).toMatchObject({
    gross: '6050.00',
    cuts: [
      { kind: 'findings', amount: '200.00' },
      { kind: 'cap', amount: '411.64' },
      { kind: 'grade', amount: '887.68' },
      { kind: 'budget', amount: '550.68' },
    ],
    amount: '4000.00',
    claimedInAll: '4550.68',
  });

  // Another rate needs no job.
  await official.call(api.updateProgramme, {
    ...(await official.call(api.getProgramme, { id })),
    rate: 0.0525,
  });
  expect(await amountsOf(official, id)).toEqual({
    S1: '1864.11',
    S2: '525.00',
    UNRATED: 'noPower',
  });
  await review(scene, official, id);
  expect(await causeOf(official, api.publiciseProgramme, { id, reason: 'Early' })).toContain(
    'open findings of these stations first: 示例充电站 S1',
  );
  await official.call(confirmAuditFinding, { id: items[0]!.id, reason: 'Billed twice' });
  await official.call(api.publiciseProgramme, { id, reason: 'Early' });
});

test('terms that make no sense are refused with their cause', async () => {
  await using scene = await startGrants();
  const city = await scene.city();
  for (const [terms, cause] of [
    [{ rate: '0.12345' }, 'At most 4 decimals'],
    [{ rate: 0 }, 'more than 0'],
    [{ rate: '10' }, 'at most 5'],
    [{ budget: '-1' }, 'negative'],
    [{ budget: '1.005' }, 'At most 2 decimals'],
    [{ capHours: 9000 }, 'capHours'],
    [{ to: '2025-12-31' }, 'ends before it starts'],
    [{ to: '2026-02-30' }, 'to: '],
    [{ to: '2036-01-01' }, 'three years'],
    [{ kind: 'construction', rate: undefined }, 'needs its rate'],
    [{ regionCodes: [ningbo] }, 'outside your scope'],
  ] as const) {
    expect(await causeOf(city, api.createProgramme, { ...quarter, ...terms })).toMatch(
      new RegExp(`^400 .*${cause}`),
    );
  }
  const id = await draft(scene, city, { to: '2026-04-30' });
  expect(await amountsOf(city, id)).toEqual({ A: '100.00', B: '50.00' });
  expect(
    await causeOf(city, api.openProgramme, {
      id,
      claimsFrom: '2026-04-20',
      claimsUntil: '2026-05-20',
    }),
  ).toContain('2026-05-01 at the earliest');
  expect(await causeOf(city, api.publiciseProgramme, { id })).toContain('(draft)');
  expect((await (await scene.operator()).attempt(awards.listEstimate, { id })).code).toBe(404);
});

test('a programme goes from its claims to paid, and each step out of turn is refused', async () => {
  await using scene = await startGrants();
  let [writer, city, operator] = [
    await scene.province(),
    await scene.city(),
    await scene.operator(),
  ];
  const id = await draft(scene, writer, { provincePercent: 33.33 });
  await writer.call(api.openProgramme, { id, claimsUntil: '2026-04-20' });
  expect(
    await causeOf(writer, api.updateProgramme, {
      ...(await writer.call(api.getProgramme, { id })),
      rate: '0.2',
    }),
  ).toContain('only its name and its budget');
  expect(await operator.call(getToDo, {})).toMatchObject({ claimsToSubmit: 1 });

  const claim = await claimOf(operator, id);
  expect(await causeOf(city, claims.reviewClaim, claim)).toContain('(unsubmitted)');
  expect(await causeOf(operator, claims.submitClaim, claim)).toContain("payee's account first");
  expect(
    await causeOf(operator, claims.savePayee, { ...claim, ...account, owner: 'STRANGER' }),
  ).toContain('operator itself');
  await operator.call(claims.savePayee, { ...claim, ...account });
  await operator.call(claims.savePayee, {
    ...claim,
    name: '示例业主',
    bank: '示例银行',
    number: '100020003000',
    owner: 'OWNER',
  });
  const readings = async (...lines: string[]) => ({
    claim: claim.id,
    file: await uploadTable(operator, lines.join('\n')),
  });
  expect(
    await causeOf(operator, claims.readingsImport.run, await readings('站点编号,用电量', 'C,5')),
  ).toContain('no known station');
  await operator.call(
    claims.readingsImport.run,
    await readings('站点编号,用电量（万度）', 'A,0.07005', 'B,', '合计,0.07005'),
  );
  const paper = await operator.call(createAttachment, {
    name: 'a.pdf',
    bytes: 8,
    content: btoa('%PDF-1.4'),
  });
  await operator.call(claims.submitClaim, { ...claim, attachments: [paper.id] });

  const [a, b] = await estimateOf(operator, id);
  expect(a).toMatchObject({ eligibleKwh: '700.500', amount: '70.05', doubts: ['meterFar'] });
  expect(await causeOf(operator, awards.claimAward, { id: b!.id, isLeftOut: true })).toContain(
    '(submitted)',
  );
  expect(await city.call(getToDo, {})).toMatchObject({ claimsToReview: 1 });
  await city.call(claims.returnClaim, { ...claim, reason: 'Check the meter' });
  expect(await causeOf(writer, api.publiciseProgramme, { id, reason: 'Early' })).toContain(
    'submitted or returned: 1',
  );

  // The window has closed, on a bill, a station and a claim that all come too late.
  scene.goTo('2026-04-21T00:00');
  await scene.book([anOrder('B', '2026-03-01T09:00', 3600)]);
  await scene.save([withPower('LATE', 120)]);
  await followGrants(scene.platform, signal);
  [writer, city, operator] = [await scene.province(), await scene.city(), await scene.operator()];
  const other = await scene.operator(otherOperatorId);
  expect(await causeOf(other, claims.submitClaim, await claimOf(other, id))).toBe(
    '409 The window for claims closed on 2026-04-20',
  );
  await operator.call(awards.claimAward, { id: a!.id, meterKwh: '1,050' });
  await operator.call(claims.submitClaim, { ...claim, attachments: [paper.id] });
  await city.call(claims.reviewClaim, claim);
  expect(await writer.call(getToDo, {})).toMatchObject({ programmesToPublicise: 1 });
  expect(await causeOf(city, api.publiciseProgramme, { id })).toContain('beyond your scope');
  await writer.call(api.publiciseProgramme, { id });
  expect(await amountsOf(writer, id)).toEqual({
    A: '100.00',
    B: '50.00',
    C: 'unclaimed',
    LATE: 'cameLate',
  });
  expect((await operator.call(awards.getAward, b!)).latest).toMatchObject({
    bookedKwh: '505.000',
    earned: '50.50',
  });
  expect(await causeOf(writer, api.approveProgramme, { id })).toContain('had a hand');
  expect(await causeOf(await scene.province(), api.approveProgramme, { id })).toContain(
    'until the end of 2026-04-28',
  );
  expect(await causeOf(writer, awards.payAward, { id: a!.id, reference: 'P1' })).toContain(
    '(publicised)',
  );

  scene.goTo('2026-04-29T00:00');
  const chief = await scene.province();
  expect(await chief.call(getToDo, {})).toMatchObject({ programmesToApprove: 1 });
  await chief.call(api.approveProgramme, { id });
  expect(await causeOf(chief, claims.rejectClaim, { ...claim, reason: 'No' })).toContain(
    '(approved)',
  );

  const list = await scene.download(chief, `/grant-programmes/${id}/payment-list?format=xlsx`);
  const [header, ...rows] = list.sheet('Payment list');
  expect(rows.map((cells) => cells.slice(6, 12))).toEqual([
    ['示例甲', '示例银行', '6222000011112222333', '100', '33.33', '66.67'],
    ['示例业主', '示例银行', '100020003000', '50', '16.67', '33.33'],
  ]);
  const sentBack = async (amount: string) => ({
    programme: id,
    file: await uploadTable(
      chief,
      [
        header,
        [...rows[0]!.slice(0, 9), amount, '', '', 'P1', '2026/4/29'],
        [...rows[1]!.slice(0, 12), '', ''],
      ].join('\n'),
    ),
  });
  expect(await causeOf(chief, awards.paymentsImport.run, await sentBack('10'))).toContain(
    'is not the ¥100.00 that was approved',
  );
  expect(await chief.call(awards.paymentsImport.run, await sentBack('100'))).toEqual({
    records: 1,
  });
  await chief.call(awards.payAward, { id: a!.id, reference: 'P1' });
  expect(await causeOf(chief, awards.payAward, { id: a!.id, reference: 'P2' })).toContain(
    'has been paid under P1',
  );
  expect(
    await causeOf(chief, awards.payAward, { id: b!.id, reference: 'P2', paidOn: '2026-04-01' }),
  ).toContain('from the approval');
  expect(await chief.call(api.getProgramme, { id })).toMatchObject({ status: 'approved' });
  await chief.call(claims.payClaim, { ...claim, reference: 'P2' });
  await chief.call(awards.payAward, { id: a!.id, reference: 'P3', reason: 'Mistyped' });
  const { terms, history, payment } = await chief.call(awards.getAward, a!);
  expect([terms.status, payment?.reference]).toEqual(['paid', 'P3']);
  expect(history.map(({ event }) => event).join()).toBe(
    'drafted,opened,submitted,returned,submitted,reviewed,publicised,approved,paid,paymentCorrected',
  );
});

test('bank details are masked, and reach only their operator and those who review or pay', async () => {
  await using scene = await startGrants();
  const [official, operator] = [await scene.province(), await scene.operator()];
  const id = await draft(scene, official);
  await official.call(api.openProgramme, { id, claimsUntil: '2026-04-20' });
  const claim = await claimOf(operator, id);
  await operator.call(
    claims.savePayee,
    { ...claim, ...account },
    { 'idempotency-key': 'a-key-of-some-length' },
  );
  const paper = await operator.call(createAttachment, {
    name: 'a.pdf',
    bytes: 8,
    content: btoa('%PDF-1.4'),
  });
  await operator.call(claims.submitClaim, { ...claim, attachments: [paper.id] });

  for (const reader of [operator, official])
    expect((await reader.call(claims.getClaim, claim)).payees?.[0]?.account?.number).toBe(
      '***************2333',
    );
  expect(await official.call(claims.revealPayee, claim)).toEqual({ number: '6222000011112222333' });
  const onlooker = await scene.platform.signedIn('government');
  expect(await onlooker.call(claims.getClaim, claim)).toMatchObject({
    payees: null,
    attachments: [],
  });
  expect((await onlooker.attempt(getAttachment, paper)).code).toBe(404);
  expect((await (await scene.city(ningbo)).attempt(claims.revealPayee, claim)).code).toBe(404);
  expect((await scene.download(onlooker, `/grant-programmes/${id}/workbook`)).text).not.toContain(
    '示例银行',
  );
  const others = await scene.download(
    await scene.operator(otherOperatorId),
    `/grant-programmes/${id}/workbook`,
    'operator',
  );
  expect(others.text).toContain('示例乙');
  expect(others.text).not.toMatch(/示例甲|A@2026|Hangzhou/);
  const { rows } =
    await sql`select to_jsonb(audit_changes) from audit_changes union all select to_jsonb(grant_payees) from grant_payees
    union all select to_jsonb(idempotency_keys) from idempotency_keys`.execute(scene.platform.db);
  expect(JSON.stringify(rows)).not.toContain('622200001111');
});

test('a changed amount restarts the publicity, and after approval nothing changes an award or its orders', async () => {
  await using scene = await startGrants();
  const { db } = scene.platform;
  await scene.book([anOrder('A', '2026-01-01T02:00', 3600, { energyWh: 40_000 })]);
  const id = await publicised(scene, { publicityDays: 7 });
  scene.goTo('2026-04-16');
  await auditData(scene.platform, signal);
  let chief = await scene.province();
  expect(await causeOf(chief, api.approveProgramme, { id })).toContain('The publicity restarts');
  await scene.platform.runJobs();
  expect(await chief.call(api.getProgramme, { id })).toMatchObject({
    status: 'publicised',
    publicityUntil: '2026-04-23',
  });
  expect(await amountsOf(chief, id)).toMatchObject({ A: '100.00' });

  scene.goTo('2026-04-24');
  chief = await scene.province();
  expect(await causeOf(chief, api.approveProgramme, { id })).toContain('open findings');
  const [finding] = (await chief.call(listAuditFindings, {})).items;
  await chief.call(confirmAuditFinding, { id: finding!.id, reason: 'Billed twice' });
  await chief.call(api.approveProgramme, { id });
  const before = await estimateOf(chief, id);

  await db.updateTable('auditFindings').set({ status: 'open' }).execute();
  await chief.call(clearAuditFinding, { id: finding!.id, reason: 'Two cars after all' });
  await scene.save([withPower('A', 60, { name: 'Renamed' })]);
  await followGrants(scene.platform, signal);
  expect(await estimateOf(chief, id)).toEqual(before);
  expect((await chief.call(awards.listAwardOrders, { id: before[0]!.id })).items).toMatchObject([
    { energyKwh: '40.000', standing: 'findings' },
    { energyKwh: '500.000', standing: 'counted' },
    { energyKwh: '500.000', standing: 'counted' },
  ]);
  expect((await chief.call(awards.getAward, before[0]!)).latest).toMatchObject({
    earned: '104.00',
  });
  for (const change of [
    db.updateTable('grantAwards').set({ stationName: 'X' }),
    db.updateTable('grantProgrammes').set({ budgetFen: 500_000 }),
    db.updateTable('grantProgrammes').set({ status: 'open' }),
    db.updateTable('grantPayees').set({ name: 'X' }),
    db.deleteFrom('grantedDays'),
  ]) {
    await expect(change.execute()).rejects.toThrow('an approved grant does not change');
  }
});

test('the database refuses awards above the budget, and the check finds an award that was tampered with', async () => {
  await using scene = await startGrants();
  const { db } = scene.platform;
  await publicised(scene, { budget: '200' });
  await expect(
    db.updateTable('grantProgrammes').set({ budgetFen: 19_999 }).execute(),
  ).rejects.toThrow('pass the budget');
  const add = (fen: number) =>
    sql`update grant_awards set amount_fen = amount_fen + ${fen}, city_fen = city_fen + ${fen} where station_code = 'A'`.execute(
      db,
    );
  await expect(add(1)).rejects.toThrow('pass the budget');
  await add(-1);
  expect(await checkGrants(db)).toEqual([
    'Grant programme 1: its awards do not follow from its terms and inputs',
  ]);
  await add(1);
});

test('refunded orders earn nothing, and energy on no known pile only with a meter reading', async () => {
  await using scene = await startGrants();
  const unplaced = { namedStation: 'A', connectorCode: 'UNKNOWN' };
  await scene.book(
    [
      anOrder('A', '2026-02-01T09:00', 3600, { energyWh: 10_000, refundFen: 1000 }),
      anOrder('A', '2026-02-02T09:00', 3600, { energyWh: 20_000, refundFen: 1 }),
      anOrder('A', '2026-02-03T09:00', 3600, { energyWh: 30_000, ...unplaced }),
      anOrder('A', '2026-02-04T09:00', 3600, { energyWh: 40_000, ...unplaced, pileCode: 'A-1' }),
      anOrder('A', '2026-03-31T23:00', 3600, { energyWh: 50_000 }),
    ],
    operatorId,
    'file',
  );
  const [official, operator] = [await scene.province(), await scene.operator()];
  const id = await draft(scene, official);
  await official.call(api.openProgramme, { id, claimsUntil: '2026-04-20' });
  const [a, b] = await estimateOf(operator, id);
  expect(await operator.call(awards.getAward, a!)).toMatchObject({
    bookedKwh: '1100.000',
    refundedKwh: '10.000',
    noPileKwh: '30.000',
    eligibleKwh: '1060.000',
  });
  await operator.call(awards.claimAward, { id: a!.id, meterKwh: 1200 });
  await operator.call(awards.claimAward, { id: a!.id, isLeftOut: false });
  await operator.call(awards.claimAward, { id: b!.id, isLeftOut: true });
  expect(await amountsOf(operator, id)).toEqual({ A: '109.00', B: 'leftOut' });
});

test("a city's programme with a share from the province needs the province's approver, and days are paid once", async () => {
  await using scene = await startGrants();
  const first = await publicised(scene, { regionCodes: ['330100'], to: '2026-01-01' });
  const second = await publicised(scene);
  expect(await causeOf(await scene.city(), api.approveProgramme, { id: first })).toContain(
    'needs the whole province',
  );
  const [chief, reviewer] = [await scene.province(), await scene.province()];
  await chief.call(api.approveProgramme, { id: first });
  expect(await causeOf(chief, api.approveProgramme, { id: second })).toContain(
    '示例充电站 A 2026-01-01 – 2026-01-01; 示例充电站 B',
  );
  for (const award of (await estimateOf(reviewer, second)).slice(0, 2))
    await reviewer.call(awards.strikeAward, { id: award.id, reason: 'Paid by the city' });
  expect(await causeOf(reviewer, api.approveProgramme, { id: second })).toContain('had a hand');
  await chief.call(api.approveProgramme, { id: second });
  expect(await amountsOf(chief, second)).toEqual({ A: 'struck', B: 'struck', C: '150.00' });
});

test.runIf(onPostgres)(
  'two overlapping programmes approved at the same moment pay no day twice',
  async () => {
    await using scene = await startGrants();
    const ids = [await publicised(scene), await publicised(scene, { from: '2026-01-02' })];
    const chiefs = [await scene.province(), await scene.province()];
    const answers = await Promise.all(
      ids.map((id, at) => causeOf(chiefs[at]!, api.approveProgramme, { id })),
    );
    expect(answers.toSorted()).toEqual([
      expect.stringMatching(/^200/),
      expect.stringMatching(/^409 .*2026-01-02 – 2026-03-31/),
    ]);

    const programmeId = Number(ids[answers.findIndex((answer) => answer.startsWith('409'))]);
    const day = {
      programmeId,
      stationId: Number(await scene.stationId('A')),
      since: '2026-03-31',
      until: '2026-04-01',
    };
    await expect(scene.platform.db.insertInto('grantedDays').values(day).execute()).rejects.toThrow(
      'exclusion constraint',
    );
  },
);

test('a pile earns one construction grant, on a stated and confirmed date, and half comes back if it leaves too soon', async () => {
  await using scene = await startSupervision();
  await scene.save([
    anOldStation('S', { piles: [aPile('OLD', 60, { details: { serialNumber: 'sn-1' } })] }),
  ]);
  scene.goTo('2026-02-01');
  const inServiceOn = '2026-01-15';
  const added = [
    aPile('DC', 120, { inServiceOn, details: { serialNumber: 'SN-1' } }),
    aPile('AC', 7, { inServiceOn, type: equipmentType.code.ac }),
    aPile('DOUBTED', 60, { inServiceOn }),
    aPile('SEEN', 60),
  ];
  await scene.save([
    anOldStation('S', {
      piles: [aPile('OLD', 60, { status: stationStatus.code.closed }), ...added],
    }),
  ]);

  scene.goTo('2026-04-08');
  const [official, operator] = [await scene.province(), await scene.operator()];
  const terms = {
    kind: 'construction',
    rate: '300',
    acRate: '50.5',
    budget: '100000',
    publicityDays: 0,
  };
  const id = await draft(scene, official, terms);
  await official.call(api.openProgramme, { id, claimsUntil: '2026-04-20' });
  const [claim, [award]] = [await claimOf(operator, id), await estimateOf(official, id)];
  const pilesOf = async (client: TestClient, awardId = award!.id) =>
    Object.fromEntries(
      (await client.call(awards.getAward, { id: awardId })).piles.map((pile) => [
        pile.pileId,
        pile,
      ]),
    );
  const piles = await pilesOf(official);
  expect(piles).toMatchObject({
    DC: {
      amount: '36000.00',
      doubts: ['repeatedSerial', 'replacement', 'unconfirmedDate'],
      twins: [{ name: '示例充电站 S OLD' }],
    },
    AC: { amount: '353.50' },
    SEEN: { amount: '0.00', cause: 'dateNotStated' },
  });

  await operator.call(claims.savePayee, { ...claim, ...account });
  await operator.call(claims.submitClaim, claim);
  expect(
    await causeOf(official, awards.decidePile, {
      id: award!.id,
      pile: piles.SEEN!.id,
      isConfirmed: true,
    }),
  ).toContain('first seen');
  await official.call(awards.decidePile, {
    id: award!.id,
    pile: piles.DOUBTED!.id,
    isConfirmed: false,
    reason: 'Not on site',
  });
  expect(await causeOf(official, claims.reviewClaim, claim)).toContain('Still undecided: 2');
  await official.call(claims.reviewClaim, { ...claim, confirmsDates: true });
  await official.call(api.publiciseProgramme, { id, reason: 'All have claimed' });
  let chief = await scene.province();
  await chief.call(api.approveProgramme, { id });
  expect(await chief.call(claims.getClaim, claim)).toMatchObject({ paidAmount: '0.00' });
  await chief.call(claims.payClaim, { ...claim, reference: 'P1' });
  const paid = await chief.call(claims.getClaim, claim);
  expect(paid).toMatchObject({ paidAmount: paid.amount, unpaid: 0 });
  expect(await amountsOf(chief, id)).toEqual({ S: '36353.50' });

  const [again] = await estimateOf(official, await draft(scene, official, terms));
  expect(await pilesOf(official, again!.id)).toMatchObject({
    DC: { cause: 'granted' },
    AC: { cause: 'granted' },
    DOUBTED: { cause: null },
  });

  const close = (day: string, pile: (typeof added)[number]) => {
    scene.goTo(day);
    return scene.save([
      anOldStation('S', { piles: [{ ...pile, status: stationStatus.code.closed }] }),
    ]);
  };
  await close('2029-04-07', added[1]!);
  await close('2029-04-08', added[0]!);
  chief = await scene.province();
  expect((await chief.call(awards.listRecoveries, {})).items).toMatchObject([
    { pile: { name: 'AC' }, leftOn: '2029-04-07', amount: '176.75', recovery: null },
  ]);
  const recovery = { id: award!.id, pile: piles.AC!.id, reference: 'R1' };
  expect(
    await causeOf(chief, awards.recordRecovery, { ...recovery, pile: piles.DC!.id }),
  ).toContain('Nothing is to be recovered');
  for (const _ of range(2)) await chief.call(awards.recordRecovery, recovery);
  expect(await chief.call(getToDo, {})).toMatchObject({ grantsToRecover: 0 });
  expect(
    (await scene.download(chief, `/grant-programmes/${id}/workbook`)).sheet('Recoveries')[1],
  ).toContain('R1');
});
