/** An operator fills in its claim and submits it. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { claimAward } from '@evcs/contract/grant-awards';
import type { savePayee } from '@evcs/contract/grant-claims';
import { maskBankAccount } from '@evcs/domain/masking';
import { formatYuan } from '@evcs/domain/money';
import { dayOf } from '@evcs/domain/time';
import { noteSeen } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';
import { badField, conflict, notFound } from '../../platform/refusal.ts';
import { linkTo } from '../../platform/registry.ts';
import type { Services } from '../../platform/services.ts';
import { setAttachments } from '../attachments/index.ts';
import type { Acting } from '../identity/index.ts';
import { postNotice } from '../notices/index.ts';
import {
  claimHolder,
  findClaim,
  isFillable,
  readPayees,
  selectClaims,
  type StoredClaim,
} from './claims.ts';
import { logStep } from './programmes.ts';
import { settle } from './settle.ts';
import {
  changeClaim,
  describeClaim,
  lockAward,
  lockClaim,
  type Locked,
  requireClaimStatus,
  saveLines,
} from './claim-steps.ts';

type WithVault = Acting & Pick<Services, 'vault'>;

export function requireFillable(locked: Locked, now: Date): void {
  requireClaimStatus(locked, 'unsubmitted', 'returned');
  const { programme, claim } = locked;
  if (isFillable(programme, claim, now)) return;
  const day = programme.closedAt ? dayOf(programme.closedAt) : programme.claimsUntil;
  throw conflict({ zh: `申报已于 ${day} 截止`, en: `The window for claims closed on ${day}` });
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
    body: { zh: describeClaim(locked, 'zh'), en: describeClaim(locked, 'en') },
    link: linkTo('claim', { id }),
    postedAt: now,
  });
  return {};
}
