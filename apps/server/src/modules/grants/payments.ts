/** What follows approval: payments, and recoveries from piles that left service too soon. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  listRecoveries,
  payAward,
  recordRecovery,
  Recovery,
} from '@evcs/contract/grant-awards';
import type { payClaim } from '@evcs/contract/grant-claims';
import { percentOf } from '@evcs/domain/awards';
import { formatYuan } from '@evcs/domain/money';
import { dayOf } from '@evcs/domain/time';
import { type InferResult, sql, type SqlBool } from 'kysely';
import { insertMany } from '../../platform/db/bulk.ts';
import { allOf, contains, hasId, inScope } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { badField, conflict } from '../../platform/refusal.ts';
import { detailOf } from '../../platform/registry.ts';
import { stationRefOf } from '../../platform/viewer.ts';
import { type Acting, displayNameOf } from '../identity/index.ts';
import { idOfAward, presentTransfer, requireAward, selectAwards, views } from './awards.ts';
import { lockClaim } from './claim-steps.ts';
import {
  changeProgramme,
  lockProgramme,
  logStep,
  type Reader,
  requireStatus,
  type StoredProgramme,
} from './programmes.ts';
import { tellOperators } from './tell.ts';

export function whyNotPaidOn({ approvedAt }: StoredProgramme, day: string, now: Date) {
  const earliest = dayOf(approvedAt ?? now);
  return day < earliest || day > dayOf(now)
    ? {
        zh: `须在批准日 ${earliest} 至今天之间`,
        en: `must be from the approval on ${earliest} to today`,
      }
    : undefined;
}

interface Paid {
  reference: string;
  paidOn?: string | null | undefined;
}

/** Gives the function that dates and signs a transfer. */
async function signing(tx: Tx, acting: Acting, programme: StoredProgramme) {
  requireStatus(programme, 'approved', 'paid');
  const [recordedAt, recordedBy] = [acting.now(), await displayNameOf(tx, acting)];
  return ({ reference, paidOn: given }: Paid) => {
    const paidOn = given ?? dayOf(recordedAt);
    const cause = whyNotPaidOn(programme, paidOn, recordedAt);
    if (cause) throw badField('paidOn', { zh: `付款日期${cause.zh}`, en: `The date ${cause.en}` });
    return { reference, paidOn, recordedBy, recordedAt };
  };
}

/** Call it with the programme locked. A payment that is recorded already changes nothing. */
export async function storePayments(
  tx: Tx,
  acting: Acting,
  programme: StoredProgramme,
  payments: (Paid & { stationId: number })[],
) {
  const programmeId = programme.id;
  const sign = await signing(tx, acting, programme);
  const stored = await tx
    .selectFrom('grantPayments')
    .select(['stationId', 'reference'])
    .where('programmeId', '=', programmeId)
    .execute();
  const recorded = new Map(stored.map(({ stationId, reference }) => [stationId, reference]));
  const clash = payments.find(
    ({ stationId, reference }) => (recorded.get(stationId) ?? reference) !== reference,
  );
  if (clash) {
    const reference = recorded.get(clash.stationId);
    throw conflict({
      zh: `该笔奖补已凭 ${reference} 拨付。如需更正，请说明原因`,
      en: `That award has been paid under ${reference}. Correcting this needs a reason`,
    });
  }
  const fresh = payments.filter(({ stationId }) => !recorded.has(stationId));
  await insertMany(
    tx,
    'grantPayments',
    fresh.map((payment) => ({ ...sign(payment), programmeId, stationId: payment.stationId })),
  );

  const { awards } = await tx
    .selectFrom('grantAwards')
    .select(sql<number>`count(*)`.as('awards'))
    .where('programmeId', '=', programmeId)
    .where(views.awarded)
    .executeTakeFirstOrThrow();
  if (programme.status === 'paid' || stored.length + fresh.length < awards) return {};
  await logStep(tx, acting, { programmeId, event: 'paid' });
  const paid = await changeProgramme(tx, programme, { status: 'paid' });
  await tellOperators(
    tx,
    acting,
    paid,
    { zh: '已全部拨付', en: 'is paid' },
    {
      zh: '各充电站的凭证号见奖补明细。',
      en: "Each station's award shows its payment's reference.",
    },
  );
  return {};
}

async function lockAward(tx: Tx, acting: Acting, id: string) {
  const programme = await lockProgramme(
    tx,
    acting,
    (await requireAward(tx, acting, id)).programmeId,
  );
  return {
    programme,
    award: await requireAward(tx, acting, id),
    sign: await signing(tx, acting, programme),
  };
}

export async function payOne(tx: Tx, acting: Acting, input: ParsedInputOf<typeof payAward>) {
  const { programme, award, sign } = await lockAward(tx, acting, input.id);
  const { programmeId, claimId, stationId } = award;
  if (award.amountFen === 0)
    throw conflict({ zh: '该充电站没有奖补金额', en: 'This station has no award to pay' });
  const { reason, reference } = input;
  if (!award.reference || !reason)
    return storePayments(tx, acting, programme, [{ ...input, stationId }]);
  await tx
    .updateTable('grantPayments')
    .set(sign(input))
    .where('programmeId', '=', programmeId)
    .where('stationId', '=', stationId)
    .execute();
  const subject = detailOf(award.stationName, `${award.reference} → ${reference}`);
  await logStep(tx, acting, {
    programmeId,
    claimId,
    stationId,
    event: 'paymentCorrected',
    subject,
    reason,
  });
  return {};
}

export async function payAll(tx: Tx, acting: Acting, input: ParsedInputOf<typeof payClaim>) {
  const { programme, claim } = await lockClaim(tx, acting, input.id);
  requireStatus(programme, 'approved', 'paid');
  const awards = await selectAwards(tx, acting)
    .select(['awards.stationId', 'reference'])
    .where('claimId', '=', claim.id)
    .where(views.awarded)
    .execute();
  const open = awards.filter(
    ({ reference }) => reference === null || reference === input.reference,
  );
  if (open.length === 0)
    throw conflict({ zh: '该申报没有待拨付的奖补', en: 'This claim has no award left to pay' });
  return storePayments(
    tx,
    acting,
    programme,
    open.map(({ stationId }) => ({ ...input, stationId })),
  );
}

/** A pile that has come back into service is no longer listed, unless its recovery has been recorded. */
export function selectRecoveries(db: Db, { viewer, now }: Pick<Reader, 'viewer' | 'now'>) {
  const leftOn = sql<string>`coalesce(recoveries.left_on,
    (select max(until) from pile_service where pile_id = granted.pile_id), (parts.facts ->> 'inServiceOn')::date)`;
  const grantedOn = sql<string>`(approved_at at time zone interval '8 hours')::date`;
  return db
    .selectFrom('grantedPiles as granted')
    .innerJoin('grantProgrammes as programmes', 'programmes.id', 'granted.programmeId')
    .innerJoin('grantPiles as parts', (join) =>
      join
        .onRef('parts.programmeId', '=', 'granted.programmeId')
        .onRef('parts.pileId', '=', 'granted.pileId'),
    )
    .innerJoin('grantAwards as awards', (join) =>
      join
        .onRef('awards.programmeId', '=', 'parts.programmeId')
        .onRef('awards.stationId', '=', 'parts.stationId'),
    )
    .leftJoin('grantRecoveries as recoveries', 'recoveries.pileId', 'granted.pileId')
    .select([
      'granted.pileId',
      'awards.programmeId',
      'programmes.name',
      'recoveryPercent',
      'parts.amountFen',
      'claimId',
      'awards.stationId',
      'stationCode',
      'stationName',
      'operatorId',
      'operatorName',
      'cityCode',
      'countyCode',
      'reference',
      'paidOn',
      'recordedBy',
      'recordedAt',
      sql<string>`parts.facts ->> 'code'`.as('pileCode'),
      leftOn.as('leftOn'),
      grantedOn.as('grantedOn'),
    ])
    .where(inScope('awards', viewer.scope))
    .where(
      // The register's own mark picks out the few piles whose periods need reading.
      sql<SqlBool>`case when recoveries.id is not null then true
        when granted.pile_id in (select id from piles where service <> 'inService') and recovery_percent > 0
        then ${leftOn} <= ${dayOf(now())}::date and ${leftOn} < ${grantedOn} + make_interval(years => recovery_years) else false end`,
    );
}
type StoredRecovery = InferResult<ReturnType<typeof selectRecoveries>>[number];

const dueOf = (row: StoredRecovery) => percentOf(row.amountFen, row.recoveryPercent);

export const recoveryListing = (
  db: Db,
  reader: Reader,
  filters: Partial<ParsedInputOf<typeof listRecoveries>> & { programme?: string },
): Listing<StoredRecovery, Recovery, 'leftOn'> => ({
  rows: selectRecoveries(db, reader).where(
    allOf(
      inScope('awards', reader.viewer.scope, filters),
      filters.programme ? hasId('awards.programmeId', filters.programme) : undefined,
      contains(['stationName', sql`parts.facts ->> 'code'`], filters.q),
      filters.state && sql`(recoveries.id is null) = ${filters.state === 'due'}`,
    ),
  ),
  sorts: { leftOn: 'leftOn' },
  defaultSort: '-leftOn',
  tieBreaker: 'pileId',
  isSummed: true,
  present: (row) => ({
    id: String(row.pileId),
    award: idOfAward(row),
    programme: { id: String(row.programmeId), name: row.name },
    ...stationRefOf(row, reader.viewer.language),
    pile: { id: String(row.pileId), name: row.pileCode },
    grantedOn: row.grantedOn,
    leftOn: row.leftOn,
    granted: formatYuan(row.amountFen),
    amount: formatYuan(dueOf(row)),
    recovery: presentTransfer(row),
  }),
});

export async function recover(tx: Tx, acting: Acting, input: ParsedInputOf<typeof recordRecovery>) {
  const { award, sign } = await lockAward(tx, acting, input.id);
  const { programmeId, claimId, stationId } = award;
  const due = await selectRecoveries(tx, acting)
    .where(hasId('granted.pileId', input.pile))
    .where('awards.programmeId', '=', programmeId)
    .where('awards.stationId', '=', stationId)
    .executeTakeFirstOrThrow(() =>
      badField('pile', {
        zh: '这台充电桩不在应追回之列',
        en: 'Nothing is to be recovered for that pile',
      }),
    );
  if (!award.reference)
    throw conflict({ zh: '该笔奖补尚未拨付', en: 'That award has not been paid yet' });
  if (due.reference === input.reference) return {};
  if (due.reference)
    throw conflict({
      zh: `已凭 ${due.reference} 追回`,
      en: `It has been recovered under ${due.reference}`,
    });
  const amountFen = dueOf(due);
  await tx
    .insertInto('grantRecoveries')
    .values({ ...sign(input), pileId: due.pileId, leftOn: due.leftOn, amountFen })
    .execute();
  const subject = detailOf(due.pileCode, `¥${formatYuan(amountFen)}`, input.reference);
  await logStep(tx, acting, { programmeId, claimId, stationId, event: 'recovered', subject });
  return {};
}
