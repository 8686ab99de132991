/** What an operator and a reviewer do with a claim and its stations. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { claimAward, decidePile, strikeAward } from '@evcs/contract/grant-awards';
import type { savePayee } from '@evcs/contract/grant-claims';
import { type ClaimStatus, claimStatusLabels, grantEventLabels } from '@evcs/domain/grants';
import { maskBankAccount } from '@evcs/domain/masking';
import { formatYuan } from '@evcs/domain/money';
import type { Language } from '@evcs/domain/text';
import { dayOf } from '@evcs/domain/time';
import { type Insertable, sql, type Updateable } from 'kysely';
import { noteSeen } from '../../platform/audit.ts';
import { applyChanges, inserting, refs } from '../../platform/db/bulk.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { badField, conflict, notFound, requireVersion } from '../../platform/refusal.ts';
import { detailOf, linkTo } from '../../platform/registry.ts';
import type { Services } from '../../platform/services.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import { setAttachments } from '../attachments/index.ts';
import type { Acting } from '../identity/index.ts';
import { postNotice } from '../notices/index.ts';
import { tellOperator } from '../robots/index.ts';
import { requireAward } from './awards.ts';
import {
  claimHolder,
  findClaim,
  isFillable,
  readPayees,
  selectClaims,
  type StoredClaim,
} from './claims.ts';
import {
  changeProgramme,
  lockProgramme,
  logStep,
  requireStatus,
  type StoredProgramme,
} from './programmes.ts';
import { settle } from './settle.ts';

interface Locked {
  programme: StoredProgramme;
  claim: StoredClaim;
}

type WithVault = Acting & Pick<Services, 'vault'>;

export async function lockClaim(
  tx: Tx,
  acting: Acting,
  id: string | number | null,
): Promise<Locked> {
  const found = await findClaim(tx, acting.viewer, id);
  const programme = found && (await lockProgramme(tx, acting, found.programmeId));
  const claim = await findClaim(tx, acting.viewer, id);
  if (!programme || !claim) throw notFound();
  return { programme, claim };
}

async function lockAward(tx: Tx, acting: Acting, id: string) {
  const programme = await lockProgramme(
    tx,
    acting,
    (await requireAward(tx, acting, id)).programmeId,
  );
  const award = await requireAward(tx, acting, id);
  requireStatus(programme, 'open', 'publicised');
  return { ...(await lockClaim(tx, acting, award.claimId)), award };
}

function requireClaimStatus(
  { programme, claim: { status } }: Locked,
  ...allowed: ClaimStatus[]
): void {
  requireStatus(programme, 'open', 'publicised');
  if (allowed.includes(status)) return;
  const { zh, en } = claimStatusLabels[status].label;
  throw conflict({
    zh: `该申报当前为“${zh}”（${status}），不能执行此操作`,
    en: `The claim is “${en}” (${status}), so this step cannot be taken`,
  });
}

export function requireFillable(locked: Locked, now: Date): void {
  requireClaimStatus(locked, 'unsubmitted', 'returned');
  const { programme, claim } = locked;
  if (isFillable(programme, claim, now)) return;
  const day = programme.closedAt ? dayOf(programme.closedAt) : programme.claimsUntil;
  throw conflict({ zh: `申报已于 ${day} 截止`, en: `The window for claims closed on ${day}` });
}

const changeClaim = (tx: Tx, { id }: StoredClaim, values: Updateable<Tables['grantClaims']>) =>
  tx
    .updateTable('grantClaims')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();

type Line = Omit<Insertable<Tables['grantLines']>, 'programmeId'>;

/** Sets the fields that the first line has, on each line's station. */
export async function saveLines(tx: Tx, acting: Acting, { programme }: Locked, lines: Line[]) {
  const columns = Object.keys(lines[0] ?? {});
  const excluded = sql.join(columns.map((name) => sql.ref(`excluded.${name}`)));
  const rows = lines.map((line) => ({ ...line, programmeId: programme.id }));
  await applyChanges(
    tx,
    inserting(
      'grantLines',
      rows,
      sql`on conflict (programme_id, station_id) do update set (${refs(columns)}) = row(${excluded})`,
    ),
  );
  await settle(tx, acting, programme);
  return {};
}

export async function fillInStation(
  tx: Tx,
  acting: Acting,
  { id, isLeftOut, meterKwh }: ParsedInputOf<typeof claimAward>,
) {
  const locked = await lockAward(tx, acting, id);
  requireFillable(locked, acting.now());
  if (meterKwh != null) requireMetered(locked, 'meterKwh');
  const line = {
    stationId: locked.award.stationId,
    ...(isLeftOut !== undefined && { isLeftOut }),
    ...(meterKwh !== undefined && { meterWh: meterKwh }),
  };
  return saveLines(tx, acting, locked, [line]);
}

export function requireMetered({ programme }: Locked, field: string): void {
  if (programme.kind !== 'operating')
    throw badField(field, {
      zh: '建设补贴不需要电表读数',
      en: 'A construction grant takes no meter reading',
    });
}

export async function storePayee(
  tx: Tx,
  acting: WithVault,
  input: ParsedInputOf<typeof savePayee>,
) {
  const { owner, name, bank, number } = input;
  const locked = await lockClaim(tx, acting, input.id);
  const { programme, claim } = locked;
  requireFillable(locked, acting.now());
  const hasOwner = async (each: StoredClaim) =>
    (await readPayees(tx, each)).some((payee) => payee.owner === owner);
  if (!(await hasOwner(claim))) {
    throw badField('owner', {
      zh: '收款方只能是运营商本身，或本申报中充电站的所属企业',
      en: "A payee is the operator itself, or the company that owns one of the claim's stations",
    });
  }
  const claims = input.forAllCities
    ? await selectClaims(tx, acting.viewer)
        .selectAll('claims')
        .where('programmeId', '=', programme.id)
        .where('operatorId', '=', claim.operatorId)
        .execute()
    : [claim];
  const account = {
    name,
    bank,
    maskedNumber: maskBankAccount(number),
    sealedNumber: acting.vault.seal(number),
  };
  for (const each of claims) {
    if (!isFillable(programme, each, acting.now()) || !(await hasOwner(each))) continue;
    await tx
      .insertInto('grantPayees')
      .values({ ...account, owner, claimId: each.id, programmeId: programme.id })
      .onConflict((row) => row.columns(['claimId', 'owner']).doUpdateSet(account))
      .execute();
  }
  return {};
}

export async function deletePayee(
  tx: Tx,
  acting: Acting,
  { id, owner }: { id: string; owner: string },
) {
  const locked = await lockClaim(tx, acting, id);
  requireFillable(locked, acting.now());
  await tx
    .deleteFrom('grantPayees')
    .where('claimId', '=', locked.claim.id)
    .where('owner', '=', owner)
    .execute();
  return {};
}

export async function readAccountNumber(
  tx: Tx,
  acting: WithVault,
  { id, owner }: { id: string; owner: string },
) {
  const claim = await findClaim(tx, acting.viewer, id);
  const payee = await tx
    .selectFrom('grantPayees')
    .selectAll()
    .where('claimId', '=', claim?.id ?? 0)
    .where('owner', '=', owner)
    .executeTakeFirstOrThrow(notFound);
  await noteSeen(tx, 'grant_payees', payee.name);
  return { number: acting.vault.open(payee.sealedNumber) };
}

const describe = ({ programme, claim }: Locked, language: Language) =>
  detailOf(
    programme.name,
    claim.operatorName,
    claim.cityCode && nameOfRegion(claim.cityCode, language),
  );

export async function submit(
  tx: Tx,
  acting: Acting,
  { id, attachments }: { id: string; attachments: string[] },
) {
  const locked = await lockClaim(tx, acting, id);
  const { programme, claim } = locked;
  const now = acting.now();
  requireFillable(locked, now);
  const { claimsFrom } = programme;
  if (claim.status === 'unsubmitted' && dayOf(now) < (claimsFrom ?? ''))
    throw conflict({
      zh: `申报从 ${claimsFrom} 开始`,
      en: `The window for claims opens on ${claimsFrom}`,
    });
  const awards = await tx
    .selectFrom('grantAwards')
    .select(['stationId', 'cause'])
    .where('claimId', '=', claim.id)
    .orderBy('stationId')
    .execute();
  if (awards.every(({ cause }) => cause))
    throw conflict({
      zh: '本申报中没有可获得奖补的充电站',
      en: 'No station of this claim earns anything',
    });
  if (
    (await readPayees(tx, claim)).some(
      ({ amount, account }) => !account && amount !== formatYuan(0),
    )
  )
    throw conflict({ zh: '请先填写收款账户', en: "Give the payee's account first" });

  await setAttachments(
    tx,
    acting.caller.accountId,
    { kind: claimHolder.kind, id: claim.id },
    attachments,
  );
  await changeClaim(tx, claim, {
    status: 'submitted',
    submittedAt: now,
    stationIds: awards.map(({ stationId }) => stationId),
  });
  await logStep(tx, acting, { programmeId: programme.id, claimId: claim.id, event: 'submitted' });
  await settle(tx, acting, programme);
  await postNotice(tx, {
    audience: 'government',
    permission: 'grant:review',
    kind: 'supervision',
    operatorId: claim.operatorId,
    cityCode: claim.cityCode,
    title: { zh: '有奖补申报待审核', en: 'A claim awaits review' },
    body: { zh: describe(locked, 'zh'), en: describe(locked, 'en') },
    link: linkTo('claim', { id }),
    postedAt: now,
  });
  return {};
}

export async function strike(
  tx: Tx,
  acting: Acting,
  { id, isStruck, reason }: ParsedInputOf<typeof strikeAward>,
) {
  const locked = await lockAward(tx, acting, id);
  requireClaimStatus(locked, 'submitted', 'reviewed');
  const { programmeId, claimId, stationId, stationName: subject } = locked.award;
  await logStep(tx, acting, {
    programmeId,
    claimId,
    stationId,
    subject,
    reason,
    event: isStruck ? 'struck' : 'restored',
  });
  return saveLines(tx, acting, locked, [{ stationId, struckReason: isStruck ? reason : null }]);
}

const saveDecisions = (tx: Tx, decisions: Insertable<Tables['grantPileDecisions']>[]) =>
  applyChanges(
    tx,
    inserting(
      'grantPileDecisions',
      decisions,
      sql`on conflict (programme_id, pile_id) do update set confirmed_on = excluded.confirmed_on`,
    ),
  );

export async function decideOnPile(
  tx: Tx,
  acting: Acting,
  { id, pile, isConfirmed, reason }: ParsedInputOf<typeof decidePile>,
) {
  const locked = await lockAward(tx, acting, id);
  requireClaimStatus(locked, 'submitted', 'reviewed');
  const { programmeId, claimId, stationId } = locked.award;
  const { pileId, facts } = await tx
    .selectFrom('grantPiles')
    .selectAll()
    .where('programmeId', '=', programmeId)
    .where('stationId', '=', stationId)
    .where(hasId('pileId', pile))
    .executeTakeFirstOrThrow(() =>
      badField('pile', { zh: '该充电站没有申报这台充电桩', en: 'The station claims no such pile' }),
    );
  if (!isConfirmed && !reason)
    throw badField('reason', { zh: '不予认定须说明原因', en: 'Refusing a pile needs a reason' });
  if (isConfirmed && !facts.isStated) {
    throw conflict({
      zh: '运营商未申明这台充电桩的投运日期，平台首次见到它的日期不能作为依据',
      en: 'Its operator has stated no in-service date, and the day on which it was first seen cannot stand for one',
    });
  }
  await saveDecisions(tx, [
    { programmeId, pileId, confirmedOn: isConfirmed ? facts.inServiceOn : null },
  ]);
  const subject = detailOf(facts.code, facts.inServiceOn);
  await logStep(tx, acting, {
    programmeId,
    claimId,
    stationId,
    subject,
    reason,
    event: isConfirmed ? 'dateConfirmed' : 'dateRefused',
  });
  await settle(tx, acting, locked.programme);
  return {};
}

async function confirmDates(
  tx: Tx,
  acting: Acting,
  { programme, claim }: Locked,
  isAsked: boolean,
) {
  const undecided = await tx
    .selectFrom('grantPiles as piles')
    .innerJoin('grantAwards as awards', (join) =>
      join
        .onRef('awards.programmeId', '=', 'piles.programmeId')
        .onRef('awards.stationId', '=', 'piles.stationId'),
    )
    .select(['pileId', 'piles.facts'])
    .where('claimId', '=', claim.id)
    .where(
      sql<boolean>`'unconfirmedDate' = any(piles.doubts) and 'unconfirmedDate' = any(awards.doubts)`,
    )
    .execute();
  const { length } = undecided;
  if (length === 0) return;
  if (!isAsked) {
    throw badField('confirmsDates', {
      zh: `还有 ${length} 台充电桩的投运日期未确认`,
      en: `Each pile's in-service date must be confirmed or refused. Still undecided: ${length}`,
    });
  }
  await saveDecisions(
    tx,
    undecided.map(({ pileId, facts }) => ({
      programmeId: programme.id,
      pileId,
      confirmedOn: facts.inServiceOn,
    })),
  );
  await logStep(tx, acting, {
    programmeId: programme.id,
    claimId: claim.id,
    event: 'dateConfirmed',
    subject: `× ${length}`,
  });
}

const decidedFrom: Record<'reviewed' | 'returned' | 'rejected', ClaimStatus[]> = {
  reviewed: ['submitted'],
  returned: ['submitted', 'reviewed', 'rejected'],
  rejected: ['submitted', 'reviewed', 'returned'],
};

export async function decideClaim(
  tx: Tx,
  acting: Acting,
  status: keyof typeof decidedFrom,
  input: { id: string; version?: number; reason?: string; confirmsDates?: boolean },
) {
  const { id, reason } = input;
  const locked = await lockClaim(tx, acting, id);
  const { claim } = locked;
  requireClaimStatus(locked, ...decidedFrom[status]);
  requireVersion(claim, input);
  if (status === 'reviewed') await confirmDates(tx, acting, locked, input.confirmsDates === true);
  await changeClaim(tx, claim, { status });
  await logStep(tx, acting, {
    programmeId: claim.programmeId,
    claimId: claim.id,
    event: status,
    reason,
  });
  const programme =
    status === 'returned' && locked.programme.status === 'publicised'
      ? await changeProgramme(tx, locked.programme, { status: 'open', publicityUntil: null })
      : locked.programme;
  await settle(tx, acting, programme);
  const { zh, en } = grantEventLabels[status];
  const body = (language: Language) =>
    [describe(locked, language), reason].filter(Boolean).join('\n');
  await tellOperator(tx, acting, {
    operatorId: claim.operatorId,
    permission: 'grant:read',
    title: { zh: `奖补：${zh}`, en: `Your grant: ${en}` },
    body: { zh: body('zh'), en: body('en') },
    link: linkTo('claim', { id }),
  });
  return {};
}
