/** A programme's way from draft to approval. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  createProgramme,
  openProgramme,
  updateProgramme,
} from '@evcs/contract/grant-programmes';
import { standardTerms } from '@evcs/domain/grants';
import { codes } from '@evcs/contract/envelope';
import { parsePrice } from '@evcs/domain/money';
import { holdsScope, regionsWithin, type Scope } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import { isEqual, omit, pick } from 'es-toolkit';
import { sql } from 'kysely';
import type { Tx } from '../../platform/db/db.ts';
import { badField, conflict, Refusal, requireVersion } from '../../platform/refusal.ts';
import { areaOf } from '../../platform/viewer.ts';
import { findFinalAssessment } from '../assessments/index.ts';
import type { Acting } from '../identity/index.ts';
import { askToCompute } from './compute.ts';
import { freezeOrders, gatherFacts } from './facts.ts';
import {
  changeProgramme,
  cutoffOf,
  isWindowClosed,
  lockProgramme,
  logStep,
  requireStatus,
  stillComputing,
  type StoredProgramme,
  whyNotApprover,
} from './programmes.ts';
import { publicityEnd, settle } from './settle.ts';
import { tellOfficials, tellOperators, tellPublicity } from './tell.ts';

/** A draft of a province is tens of megabytes. */
const maxDrafts = 30;

type Draft = ParsedInputOf<typeof createProgramme>;

function scopeOf({ viewer, province }: Acting, regionCodes: string[]): Scope {
  const own = areaOf(viewer);
  if (regionCodes.length === 0) return own;
  const scope: Scope = { kind: 'regions', regionCodes: [...new Set(regionCodes)].toSorted() };
  const known = regionsWithin(
    province,
    province.cities.map(({ code }) => code),
  );
  if (regionCodes.every((code) => known.includes(code)) && holdsScope(province, own, scope))
    return scope;
  throw badField('regionCodes', {
    zh: '有地区不存在，或不在您的数据范围内',
    en: 'A region is unknown, or outside your scope',
  });
}

async function termsOf(tx: Tx, acting: Acting, draft: Draft) {
  const { from, to, budget, regionCodes, assessment: asked, ...rest } = draft;
  const scope = scopeOf(acting, regionCodes);
  const assessment = asked ? await findFinalAssessment(tx, acting, asked) : undefined;
  if (asked && !assessment)
    throw badField('assessment', {
      zh: '只能挂钩已定稿的考核',
      en: 'Grades come only from a final assessment',
    });
  if (assessment && !holdsScope(acting.province, assessment.scope, scope))
    throw badField('assessment', {
      zh: '该考核没有覆盖本项目的全部地区',
      en: "That assessment does not cover all of the programme's regions",
    });
  const rate = draft.rate ?? parsePrice(standardTerms.rate) ?? 0;
  return {
    ...rest,
    firstDay: from,
    lastDay: to,
    scope,
    stationTypes: [...new Set(draft.stationTypes)].toSorted((a, b) => a - b),
    budgetFen: budget,
    rate,
    acRate: draft.kind === 'construction' ? (draft.acRate ?? rate) : 0,
    assessmentId: assessment?.id ?? null,
    assessmentName: assessment?.name ?? null,
  };
}

export async function draftProgramme(tx: Tx, acting: Acting, draft: Draft) {
  const terms = await termsOf(tx, acting, draft);
  const drafts = await tx
    .selectFrom('grantProgrammes')
    .select('id')
    .where('status', '=', 'draft')
    .where(sql<boolean>`scope = ${JSON.stringify(terms.scope)}::text::jsonb`)
    .execute();
  if (drafts.length >= maxDrafts) {
    throw conflict({
      zh: `本范围已有 ${maxDrafts} 个草稿，请先删除不用的草稿`,
      en: `This area has ${maxDrafts} drafts. Remove one that is no longer needed`,
    });
  }
  const { id, status } = await tx
    .insertInto('grantProgrammes')
    .values(terms)
    .returning(['id', 'status'])
    .executeTakeFirstOrThrow();
  await logStep(tx, acting, { programmeId: id, event: 'drafted' });
  await askToCompute(tx, acting.jobs, id);
  return { id: String(id), status };
}

async function lockOwn(tx: Tx, acting: Acting, id: string): Promise<StoredProgramme> {
  const programme = await lockProgramme(tx, acting, id);
  if (holdsScope(acting.province, acting.viewer.scope, programme.scope)) return programme;
  throw conflict({
    zh: '项目的适用地区超出了您的数据范围，不能执行此操作',
    en: "The programme's regions reach beyond your scope, so you cannot take this step",
  });
}

/** Only these make it necessary to read the orders and the register again. */
const factTerms = ['kind', 'firstDay', 'lastDay', 'scope', 'stationTypes', 'assessmentId'] as const;

export async function editProgramme(
  tx: Tx,
  acting: Acting,
  { id, version, ...draft }: ParsedInputOf<typeof updateProgramme>,
) {
  const stored = await lockOwn(tx, acting, id);
  requireStatus(stored, 'draft', 'open', 'publicised');
  requireVersion(stored, { version });
  const terms = await termsOf(tx, acting, draft);
  if (
    stored.status !== 'draft' &&
    !isEqual({ ...stored, ...omit(terms, ['name', 'budgetFen', 'assessmentName']) }, stored)
  )
    throw conflict({
      zh: '开放申报后，只能修改名称和预算',
      en: 'Once it is open, only its name and its budget can change',
    });
  const hasSameFacts = isEqual(pick(stored, factTerms), pick(terms, factTerms));
  const programme = await changeProgramme(tx, stored, {
    ...terms,
    ...(!hasSameFacts && { computedAt: null }),
  });
  await logStep(tx, acting, { programmeId: programme.id, event: 'edited' });
  if (hasSameFacts) {
    await settle(tx, acting, programme);
    return {};
  }
  await forgetAwards(tx, programme);
  await askToCompute(tx, acting.jobs, programme.id);
  return {};
}

async function forgetAwards(tx: Tx, { id }: StoredProgramme): Promise<void> {
  await tx.deleteFrom('grantAwards').where('programmeId', '=', id).execute();
  await tx.deleteFrom('grantPiles').where('programmeId', '=', id).execute();
}

export async function removeDraft(tx: Tx, acting: Acting, id: string) {
  const programme = await lockOwn(tx, acting, id);
  requireStatus(programme, 'draft');
  await forgetAwards(tx, programme);
  await tx.deleteFrom('grantProgrammes').where('id', '=', programme.id).execute();
  return {};
}

export async function computeAgain(tx: Tx, acting: Acting, id: string) {
  const programme = await lockOwn(tx, acting, id);
  requireStatus(programme, 'draft', 'open', 'publicised');
  await askToCompute(tx, acting.jobs, programme.id);
  return {};
}

export async function open(tx: Tx, acting: Acting, input: ParsedInputOf<typeof openProgramme>) {
  const stored = await lockOwn(tx, acting, input.id);
  requireStatus(stored, 'draft', 'open');
  requireVersion(stored, input);
  if (!stored.computedAt) throw stillComputing();
  if (stored.closedAt)
    throw conflict({
      zh: '该项目已公示过，申报不能重新开放',
      en: 'It has been publicised, so its window stays closed',
    });
  const [today, earliest] = [dayOf(acting.now()), addDays(stored.lastDay, 1)];
  const claimsFrom = input.claimsFrom ?? stored.claimsFrom ?? (earliest > today ? earliest : today);
  const { claimsUntil } = input;
  if (claimsFrom < earliest) {
    throw badField('claimsFrom', {
      zh: `补贴期间结束后才能申报，最早为 ${earliest}`,
      en: `Claims begin after the dates that are paid for, so on ${earliest} at the earliest`,
    });
  }
  if (claimsUntil < claimsFrom || claimsUntil < today) {
    throw badField('claimsUntil', {
      zh: `申报截止不能早于今天，也不能早于申报开始的 ${claimsFrom}`,
      en: `The window cannot close before today, or before it opens on ${claimsFrom}`,
    });
  }
  if (claimsFrom === stored.claimsFrom && claimsUntil === stored.claimsUntil) return {};
  const programme = await changeProgramme(tx, stored, { status: 'open', claimsFrom, claimsUntil });
  await logStep(tx, acting, {
    programmeId: programme.id,
    event: 'opened',
    subject: `${claimsFrom} – ${claimsUntil}`,
  });
  await settle(tx, acting, programme);
  await askToCompute(tx, acting.jobs, programme.id);
  await tellOperators(
    tx,
    acting,
    programme,
    { zh: '开放申报', en: 'is open to claims' },
    {
      zh: `申报时间为 ${claimsFrom} 至 ${claimsUntil}。申报表已为您填好，请核对后提交。`,
      en: `Claim from ${claimsFrom} to ${claimsUntil}. Your claims are filled in: check and submit them.`,
    },
  );
  return {};
}

/** Reads the facts within this transaction, so that the step is taken on what is true now. A job under way then stores nothing. */
async function settleAfresh(
  tx: Tx,
  acting: Acting,
  stored: StoredProgramme,
  { isFrozen = false } = {},
) {
  const now = acting.now();
  const programme = await changeProgramme(tx, stored, {
    turn: stored.turn + 1,
    progress: null,
    hasFailed: false,
    computedAt: now,
  });
  const question = { programme, cutoff: cutoffOf(programme), now };
  if (isFrozen && programme.kind === 'operating') await freezeOrders(tx, question);
  return settle(tx, acting, programme, await gatherFacts(tx, question, { isFrozen }));
}

const namedAtMost = 5;

function listOf(names: string[]) {
  const [some, more] = [names.slice(0, namedAtMost), names.length - namedAtMost];
  return {
    zh: some.join('；') + (more > 0 ? `，另有 ${more} 座` : ''),
    en: some.join('; ') + (more > 0 ? `, and ${more} more` : ''),
  };
}

const selectDoubted = (tx: Tx, { id }: StoredProgramme, doubt: 'openFinding' | 'paidAlready') =>
  tx
    .selectFrom('grantAwards')
    .select(['stationName', 'facts'])
    .where('programmeId', '=', id)
    .where(sql<boolean>`${doubt} = any(doubts)`)
    .orderBy('stationId')
    .execute();

async function requireNoOpenFinding(tx: Tx, programme: StoredProgramme): Promise<void> {
  const doubted = await selectDoubted(tx, programme, 'openFinding');
  if (doubted.length === 0) return;
  const { zh, en } = listOf(doubted.map(({ stationName }) => stationName));
  throw conflict({
    zh: `以下充电站有未处理的稽核疑点，请先排除或确认：${zh}`,
    en: `Clear or confirm the open findings of these stations first: ${en}`,
  });
}

/** A station may have changed hands since its claim was submitted, and the claim may have no account for its new owner or for the operator. */
async function requirePayable(tx: Tx, { id }: StoredProgramme): Promise<void> {
  const awards = await tx
    .selectFrom('grantAwards as awards')
    .select([
      'stationName',
      sql<boolean>`exists (select from grant_payees where claim_id = awards.claim_id and owner in ('', awards.owner))`.as(
        'hasPayee',
      ),
    ])
    .where('programmeId', '=', id)
    .where('amountFen', '>', 0)
    .execute();
  if (awards.length === 0)
    throw conflict({ zh: '没有通过审核的奖补金额', en: 'No reviewed claim has an award' });
  const unpayable = awards.filter(({ hasPayee }) => !hasPayee);
  if (unpayable.length === 0) return;
  const { zh, en } = listOf(unpayable.map(({ stationName }) => stationName));
  throw conflict({
    zh: `以下充电站没有收款账户，请退回其申报：${zh}`,
    en: `These stations have no payee, so return their claims: ${en}`,
  });
}

export async function publicise(
  tx: Tx,
  acting: Acting,
  { id, reason }: { id: string; reason?: string },
) {
  const stored = await lockOwn(tx, acting, id);
  requireStatus(stored, 'open');
  const { length } = await tx
    .selectFrom('grantClaims')
    .select('id')
    .where('programmeId', '=', stored.id)
    .where('status', 'in', ['submitted', 'returned'])
    .execute();
  if (length > 0) {
    throw conflict({
      zh: `还有 ${length} 份申报待审核或已退回未重新提交，不能公示`,
      en: `Every claim must be passed or rejected first. Still submitted or returned: ${length}`,
    });
  }
  const now = acting.now();
  const isEarly = !isWindowClosed(stored, now);
  if (isEarly && !reason) {
    throw badField('reason', {
      zh: `申报至 ${stored.claimsUntil} 才截止，提前公示须说明原因`,
      en: `Operators may claim until ${stored.claimsUntil}, so publicising it now needs a reason`,
    });
  }
  const closed = await changeProgramme(tx, stored, { closedAt: isEarly ? now : cutoffOf(stored) });
  await settleAfresh(tx, acting, closed);
  await requireNoOpenFinding(tx, closed);
  await requirePayable(tx, closed);
  const programme = await changeProgramme(tx, closed, {
    status: 'publicised',
    publicityUntil: publicityEnd(closed, now),
  });
  await logStep(tx, acting, { programmeId: programme.id, event: 'publicised', reason });
  await tellPublicity(tx, acting, programme);
  return {};
}

/** The refusal undoes the transaction that found the change, so its route then has the programme computed again. */
export class AmountsChanged extends Refusal {
  readonly programmeId: number;

  constructor(programmeId: number) {
    super(codes.conflict, {
      zh: '公示之后金额有变化，不能批准。平台将按新金额重新公示',
      en: 'An amount has changed since it was publicised, so it is not approved. The publicity restarts with the new amounts',
    });
    this.programmeId = programmeId;
  }
}

async function requireUnpaidDays(tx: Tx, programme: StoredProgramme): Promise<void> {
  const paid = await selectDoubted(tx, programme, 'paidAlready');
  if (paid.length === 0) return;
  const { zh, en } = listOf(
    paid.map(
      ({ stationName, facts }) =>
        `${stationName} ${facts.paidDays.map(({ from, to }) => `${from} – ${to}`).join(', ')}`,
    ),
  );
  throw conflict({
    zh: `以下日期已获其他已批准项目的补贴，请先剔除这些充电站：${zh}`,
    en: `Another approved programme has paid these days, so strike the stations out first: ${en}`,
  });
}

export async function approve(tx: Tx, acting: Acting, input: { id: string; version?: number }) {
  const stored = await lockProgramme(tx, acting, input.id);
  requireStatus(stored, 'publicised');
  requireVersion(stored, input);
  const cause = await whyNotApprover(tx, acting, stored);
  if (cause) throw conflict(cause);

  // The tables would refuse a second payment anyway. Taking turns lets the refusal name the days.
  await sql`select pg_advisory_xact_lock(hashtext('evcs grant approval'))`.execute(tx);
  const { id } = stored;
  if (await settleAfresh(tx, acting, stored, { isFrozen: true })) throw new AmountsChanged(id);
  await requireUnpaidDays(tx, stored);
  await requireNoOpenFinding(tx, stored);
  await requirePayable(tx, stored);
  await sql`
    with piles as (
      insert into granted_piles (programme_id, pile_id)
      select programme_id, pile_id from grant_piles where programme_id = ${id} and amount_fen > 0
    )
    insert into granted_days (programme_id, station_id, since, until)
    select programme_id, station_id, "from", "to" + 1
    from grant_awards, jsonb_to_recordset(facts -> 'days') days ("from" date, "to" date)
    where programme_id = ${id} and amount_fen > 0`.execute(tx);

  await logStep(tx, acting, { programmeId: id, event: 'approved' });
  const programme = await changeProgramme(tx, stored, {
    status: 'approved',
    approvedAt: acting.now(),
  });
  const news = { zh: '已批准', en: 'is approved' };
  const body = {
    zh: '奖补金额不再变化，等待拨付。',
    en: 'Its awards no longer change, and await payment.',
  };
  await tellOperators(tx, acting, programme, news, body);
  await tellOfficials(tx, acting, programme, 'grant:pay', news, body);
  return {};
}
