/** An official strikes stations, decides on piles' dates, and accepts, returns or rejects a claim. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { decidePile, strikeAward } from '@evcs/contract/grant-awards';
import { type ClaimStatus, grantEventLabels } from '@evcs/domain/grants';
import type { Language } from '@evcs/domain/text';
import { type Insertable, sql } from 'kysely';
import { applyChanges, inserting } from '../../platform/db/bulk.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { badField, conflict, requireVersion } from '../../platform/refusal.ts';
import { detailOf, linkTo } from '../../platform/registry.ts';
import type { Acting } from '../identity/index.ts';
import { tellOperator } from '../robots/index.ts';
import { changeProgramme, logStep } from './programmes.ts';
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
    [describeClaim(locked, language), reason].filter(Boolean).join('\n');
  await tellOperator(tx, acting, {
    operatorId: claim.operatorId,
    permission: 'grant:read',
    title: { zh: `奖补：${zh}`, en: `Your grant: ${en}` },
    body: { zh: body('zh'), en: body('en') },
    link: linkTo('claim', { id }),
  });
  return {};
}
