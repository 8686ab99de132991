import { createProgramme } from '@evcs/contract/grant-programmes';
import type { InputOf } from '@evcs/contract/endpoint';
import { assessedPeriodName } from '@evcs/domain/assessments';
import type { ClaimStatus } from '@evcs/domain/grants';
import { addDays, dayMs, dayOf, daysBetween } from '@evcs/domain/time';
import { sql } from 'kysely';
import * as grants from '../../modules/grants/index.ts';
import type { Tx } from '../../platform/db/db.ts';
import { transact } from '../../platform/db/transact.ts';
import type { DemoRun } from '../book-charges.ts';
import { leadingOperator } from '../world/operators.ts';
import { pastQuarters } from '../world/quarters.ts';
import { actingAs } from './acting-as.ts';

const hangzhou = '330100';

/** Gives the context of an account some days ago. */
type As = (tx: Tx, username: string, daysAgo: number) => ReturnType<typeof actingAs>;

const readClaims = (tx: Tx, programmeId: string) =>
  tx
    .selectFrom('grantClaims as claims')
    .select(['id', 'operatorId', 'operatorName', 'cityCode'])
    .where('programmeId', '=', Number(programmeId))
    .where(
      sql<boolean>`exists (select from grant_awards where claim_id = claims.id and amount_fen > 0 and not 'openFinding' = any(doubts))`,
    )
    .orderBy('cityCode')
    .orderBy('operatorId')
    .execute();
type Claim = Awaited<ReturnType<typeof readClaims>>[number];

const reasons = {
  returned: '电费单缺少一个月，请补充后重新提交。',
  rejected: '未提供电费单，经两次催告仍未补充。',
};

/** An operator leaves out what the audit doubts. Its first station's meter reads a little above the bills, or far above. */
async function playClaim(
  tx: Tx,
  { services }: DemoRun,
  as: As,
  claim: Claim,
  status: ClaimStatus,
  daysAgo: number,
) {
  if (status === 'unsubmitted') return;
  const id = String(claim.id);
  const operator = await as(tx, 'operator', daysAgo);
  const awards = await tx
    .selectFrom('grantAwards')
    .selectAll()
    .where('claimId', '=', claim.id)
    .orderBy('stationId')
    .execute();
  for (const [at, { programmeId, stationId, doubts, facts }] of awards.entries()) {
    const award = `${programmeId}-${stationId}`;
    const meterKwh =
      Math.round((facts.bookedWh / 1000) * (status === 'submitted' ? 1.45 : 1.06)) * 1000;
    if (doubts.includes('openFinding'))
      await grants.fillInStation(tx, operator, { id: award, isLeftOut: true });
    else if (at === 0 && meterKwh > 0)
      await grants.fillInStation(tx, operator, { id: award, meterKwh });
  }
  const account = {
    name: claim.operatorName,
    bank: '示例银行',
    number: claim.operatorId.replace('DEMO', '00000000000'),
  };
  await grants.storePayee(
    tx,
    { ...operator, vault: services.vault },
    { id, ...account, owner: '', forAllCities: false },
  );
  await grants.submit(tx, operator, { id, attachments: [] });
  if (status === 'submitted') return;
  const reviewer = await as(tx, claim.cityCode === hangzhou ? 'gov-city' : 'gov', daysAgo - 1);
  await grants.decideClaim(tx, reviewer, status, {
    id,
    confirmsDates: true,
    ...(status !== 'reviewed' && { reason: reasons[status] }),
  });
}

/** Drafts a programme, unless it has been, and plays the rest of its story in one transaction. */
async function play(
  run: DemoRun,
  as: As,
  terms: InputOf<typeof createProgramme>,
  daysAgo: number,
  story: (tx: Tx, id: string) => Promise<void>,
) {
  const { services, signal } = run;
  const { db } = services;
  const stored = await db
    .selectFrom('grantProgrammes')
    .select(['id', 'status'])
    .where('kind', '=', terms.kind)
    .where('firstDay', '=', terms.from)
    .orderBy('id')
    .executeTakeFirst();
  if (stored && stored.status !== 'draft') return;
  const { id } =
    stored ??
    (await transact(db, async (tx) =>
      grants.draftProgramme(tx, await as(tx, 'gov', daysAgo), createProgramme.input.parse(terms)),
    ));
  await grants.workOnProgramme(services, Number(id), signal);
  await transact(db, (tx) => story(tx, String(id)));
}

const playPaid = (run: DemoRun, as: As, terms: InputOf<typeof createProgramme>) =>
  play(run, as, terms, 32, async (tx, id) => {
    const { last } = await tx
      .selectFrom('notices')
      .select(sql<number>`coalesce(max(id), 0)`.as('last'))
      .executeTakeFirstOrThrow();
    const opener = await as(tx, 'gov', 30);
    await grants.open(tx, opener, { id, claimsUntil: addDays(dayOf(opener.now()), 10) });
    const claims = await readClaims(tx, id);
    for (const claim of claims) await playClaim(tx, run, as, claim, 'reviewed', 24);
    await grants.publicise(tx, await as(tx, 'gov', 17), {
      id,
      ...(terms.publicityDays === 0 && { reason: '各运营商均已申报。' }),
    });
    await grants.approve(tx, await as(tx, 'gov-chief', 8), { id });
    const payer = await as(tx, 'gov', 3);
    for (const claim of claims)
      await grants.payAll(tx, payer, {
        id: String(claim.id),
        reference: `示例财支${String(claim.id).padStart(4, '0')}`,
      });
    // Everyone has long since read the notices of these steps.
    await tx.deleteFrom('notices').where('id', '>', last).execute();
  });

const playOpen = (run: DemoRun, as: As, terms: InputOf<typeof createProgramme>) =>
  play(run, as, terms, 0, async (tx, id) => {
    const opener = await as(tx, 'gov', 0);
    await grants.open(tx, opener, { id, claimsUntil: addDays(dayOf(opener.now()), 20) });
    // The first is the leading operator's in Hangzhou, which is left for the visitor.
    const claims = await readClaims(tx, id);
    const states = [
      'submitted',
      'reviewed',
      'returned',
      'rejected',
      'submitted',
      'reviewed',
      'reviewed',
      'reviewed',
    ] as const;
    const others = claims.filter(
      ({ operatorId, cityCode }) => operatorId !== leadingOperator.id || cityCode !== hangzhou,
    );
    for (const [at, claim] of others.entries())
      await playClaim(tx, run, as, claim, states[at] ?? 'unsubmitted', 0);
  });

/** Two paid programmes and an open one. A history too short for the past quarters gets one day of Hangzhou for each. */
export async function seedGrants(run: DemoRun): Promise<void> {
  const { services, world } = run;
  const { db, config, now } = services;
  const { last, earlier } = pastQuarters(world);
  const isShort = config.EVCS_DEMO_DAYS < daysBetween(earlier.from, world.foundedOn);
  const as: As = (tx, username, daysAgo) =>
    actingAs(
      tx,
      services,
      username,
      new Date(now().getTime() - (isShort ? 0 : Math.max(0, daysAgo)) * dayMs),
    );

  if (isShort) {
    const ofDay = (daysAgo: number) => {
      const day = addDays(world.foundedOn, -daysAgo);
      return {
        name: `杭州市 ${day} 示例运营补贴`,
        kind: 'operating' as const,
        from: day,
        to: day,
        regionCodes: [hangzhou],
        budget: 5000,
        publicityDays: 0,
      };
    };
    if (config.EVCS_DEMO_DAYS < 3) return;
    await playPaid(run, as, ofDay(3));
    await playOpen(run, as, ofDay(2));
    return;
  }

  const ofQuarter = ({ period, from, to }: typeof last) => ({
    name: `${assessedPeriodName(period).zh}示例运营补贴`,
    kind: 'operating' as const,
    from,
    to,
  });
  const final = await db
    .selectFrom('assessments')
    .select('id')
    .where('period', '=', earlier.period)
    .where('status', '=', 'final')
    .orderBy('id')
    .executeTakeFirst();
  await playPaid(run, as, {
    ...ofQuarter(earlier),
    capHours: 800,
    budget: 100_000,
    assessment: final && String(final.id),
  });
  await playPaid(run, as, {
    name: '公共充电桩示例建设补贴',
    kind: 'construction',
    from: addDays(earlier.to, -3 * 365),
    to: earlier.to,
    rate: 200,
    acRate: 50,
    budget: 5_000_000,
  });
  await playOpen(run, as, { ...ofQuarter(last), capHours: 800, budget: 180_000 });
}
