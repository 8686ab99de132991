/** Who sees which claim, and what the API says of one. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Claim, ClaimDetail, listClaims, Payee } from '@evcs/contract/grant-claims';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { grantDoubts, isApproved } from '@evcs/domain/grants';
import { formatYuan } from '@evcs/domain/money';
import { dayOf, toIso } from '@evcs/domain/time';
import { sumBy } from 'es-toolkit';
import { type InferResult, sql, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, contains, equals, hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { AttachmentHolder } from '../../platform/registry.ts';
import { nameOfRegion, type Viewer } from '../../platform/viewer.ts';
import { readAttachments } from '../attachments/index.ts';
import {
  isWindowClosed,
  presentProgramme,
  type Reader,
  readHistory,
  requireProgramme,
  type StoredProgramme,
} from './programmes.ts';
import { privateOwner } from '@evcs/domain/asset-details';

export type StoredClaim = Row<'grantClaims'>;

/** A claim is a whole city's, so a county's official sees only those of her own county's programmes. */
function seesClaim({ scope }: Viewer) {
  if (scope.kind === 'everything') return sql<SqlBool>`true`;
  if (scope.kind === 'operator') return sql<SqlBool>`claims.operator_id = ${scope.operatorId}`;
  return sql<SqlBool>`(${isAnyOf('claims.cityCode', scope.regionCodes)}
    or coalesce(${JSON.stringify(scope.regionCodes)}::text::jsonb @> (programmes.scope -> 'regionCodes'), false))`;
}

export const selectClaims = (db: Db, viewer: Viewer) =>
  db
    .selectFrom('grantClaims as claims')
    .innerJoin('grantProgrammes as programmes', 'programmes.id', 'claims.programmeId')
    .where(seesClaim(viewer));

export const findClaim = (db: Db, viewer: Viewer, id: string | number | null) =>
  selectClaims(db, viewer)
    .selectAll('claims')
    .where(hasId('claims.id', String(id)))
    .executeTakeFirst();

/** A claim's papers may show its bank account, so they reach the same people as that does. */
const bankPermissions = ['grant:claim', 'grant:review', 'grant:pay'] as const;
const seesBankDetails = ({ permissions }: Viewer) =>
  bankPermissions.some((each) => permissions.includes(each));

export const claimHolder: AttachmentHolder = {
  kind: 'grantClaim',
  // Those who pay upload no papers, but do upload files of payments.
  attachWith: ['grant:claim'],
  canSee: async (db, viewer, id) =>
    seesBankDetails(viewer) && (await findClaim(db, viewer, id)) !== undefined,
};

export const isFillable = (
  programme: StoredProgramme,
  { status }: StoredClaim,
  now: Date,
): boolean =>
  programme.status === 'open' &&
  (status === 'returned' || (status === 'unsubmitted' && !isWindowClosed(programme, now)));

const isReviewable = (programme: StoredProgramme, { status }: StoredClaim): boolean =>
  !isApproved(programme) && (status === 'submitted' || status === 'reviewed');

/** What a reader may do with a claim now. */
export const powersOver = (
  { viewer, now }: Reader,
  programme: StoredProgramme,
  claim: StoredClaim | undefined,
) => ({
  mayClaim:
    !!claim && viewer.permissions.includes('grant:claim') && isFillable(programme, claim, now()),
  mayReview:
    !!claim && viewer.permissions.includes('grant:review') && isReviewable(programme, claim),
});

const canBeSubmitted = (
  today: string,
) => sql<SqlBool>`programmes.status = 'open' and (claims.status = 'returned' or (
  claims.status = 'unsubmitted' and closed_at is null and ${today}::date between claims_from and claims_until
  and exists (select from grant_awards where claim_id = claims.id and amount_fen > 0)))`;

/** For the to-do list. */
export const selectWaitingClaims = (db: Db, { viewer, now }: Reader, step: 'submit' | 'review') =>
  selectClaims(db, viewer)
    .select('claims.id')
    .where(
      step === 'submit' ? canBeSubmitted(dayOf(now())) : sql<SqlBool>`claims.status = 'submitted'`,
    );

const selectSummed = (db: Db, viewer: Viewer) =>
  selectClaims(db, viewer)
    .innerJoinLateral(
      sql<
        Record<'stations' | 'doubted' | 'eligibleWh' | 'watts' | 'amountFen' | 'paidFen', number>
      >`(
        select count(*) filter (where amount_fen > 0) as stations, count(*) filter (where doubts <> '{}') as doubted,
          coalesce(sum(eligible_wh) filter (where amount_fen > 0), 0) as eligible_wh,
          coalesce(sum(dc_w + ac_w) filter (where amount_fen > 0), 0) as watts, coalesce(sum(amount_fen), 0) as amount_fen,
          coalesce(sum(amount_fen) filter (where exists (select from grant_payments
            where programme_id = awards.programme_id and station_id = awards.station_id)), 0) as paid_fen
        from grant_awards awards where claim_id = claims.id)`.as('sums'),
      (join) => join.onTrue(),
    )
    .selectAll('sums')
    .select([
      'claims.id',
      'claims.version',
      'claims.status',
      'programmeId',
      'programmes.name',
      'programmes.status as programmeStatus',
      'operatorId',
      'operatorName',
      'cityCode',
      'submittedAt',
    ]);
type SummedClaim = InferResult<ReturnType<typeof selectSummed>>[number];

const presentClaim = (row: SummedClaim, { language }: Viewer): Claim => ({
  id: String(row.id),
  version: row.version,
  programme: { id: String(row.programmeId), name: row.name },
  operatorId: row.operatorId,
  operatorName: row.operatorName,
  cityCode: row.cityCode,
  cityName: row.cityCode && nameOfRegion(row.cityCode, language),
  status: row.status,
  stations: row.stations,
  doubted: row.doubted,
  eligibleKwh: formatKwh(row.eligibleWh),
  eligibleKw: toKw(row.watts),
  amount: formatYuan(row.amountFen),
  paidAmount: isApproved({ status: row.programmeStatus }) ? formatYuan(row.paidFen) : null,
  submittedAt: ifKnown(row.submittedAt, toIso),
});

export const claimListing = (
  db: Db,
  { viewer, now }: Reader,
  filters: Partial<ParsedInputOf<typeof listClaims>>,
): Listing<
  SummedClaim & { urgency: number },
  Claim,
  'id' | 'amount' | 'doubted' | 'submittedAt' | 'urgency'
> => ({
  rows: selectSummed(db, viewer)
    // What waits for a reviewer comes first, the most doubted leading. Then come the newer programmes.
    .select(
      sql<number>`case claims.status when 'submitted' then 1e15 + doubted else programme_id * 1e6 + doubted end::bigint`.as(
        'urgency',
      ),
    )
    .where(
      allOf(
        filters.programme ? hasId('programmeId', filters.programme) : undefined,
        contains(['programmes.name', 'operatorName'], filters.q),
        equals('cityCode', filters.cityCode),
        equals('operatorId', filters.operatorId),
        equals('claims.status', filters.status),
        filters.waiting && canBeSubmitted(dayOf(now())),
      ),
    ),
  sorts: {
    id: 'id',
    amount: 'amountFen',
    doubted: 'doubted',
    submittedAt: 'submittedAt',
    urgency: 'urgency',
  },
  defaultSort: '-urgency',
  tieBreaker: 'id',
  isSummed: true,
  present: (row) => presentClaim(row, viewer),
});

export async function sumClaims(...asked: Parameters<typeof claimListing>) {
  const { fen } = await asked[0]
    .selectFrom(claimListing(...asked).rows.as('listed'))
    .select(sql<number>`coalesce(sum(amount_fen), 0)::bigint`.as('fen'))
    .executeTakeFirstOrThrow();
  return { amount: formatYuan(fen) };
}

const readClaimed = (db: Db, claimId: number) =>
  db
    .selectFrom('grantAwards as awards')
    .select(['owner', 'ownerName', 'amountFen', 'doubts'])
    .select(
      sql<boolean>`exists (select from grant_payments where programme_id = awards.programme_id and station_id = awards.station_id)`.as(
        'isPaid',
      ),
    )
    .where('claimId', '=', claimId)
    .orderBy('owner')
    .execute();

/** The operator, and then each owner of one of the claim's stations, with what each is paid. */
export async function readPayees(db: Db, claim: StoredClaim): Promise<Payee[]> {
  const awards = await readClaimed(db, claim.id);
  const accounts = await db
    .selectFrom('grantPayees')
    .selectAll()
    .where('claimId', '=', claim.id)
    .execute();
  const accountOf = (owner: string | null) => accounts.find((each) => each.owner === owner);
  const owners = new Map([['', claim.operatorName]]);
  // Private owners all share one code, so no one account is theirs.
  for (const { owner, ownerName } of awards)
    if (owner && owner !== privateOwner.code) owners.set(owner, ownerName ?? owner);
  return [...owners].map(([owner, ownerName]) => {
    const account = accountOf(owner);
    const paid = awards.filter((award) => (accountOf(award.owner)?.owner ?? '') === owner);
    return {
      owner,
      ownerName,
      amount: formatYuan(sumBy(paid, ({ amountFen }) => amountFen)),
      account: account
        ? { name: account.name, bank: account.bank, number: account.maskedNumber }
        : null,
    };
  });
}

export async function readClaim(db: Db, reader: Reader, id: string): Promise<ClaimDetail> {
  const { viewer } = reader;
  const claim = await findClaim(db, viewer, id);
  if (!claim) throw notFound();
  const programme = await requireProgramme(db, reader, claim.programmeId);
  const summed = await selectSummed(db, viewer)
    .where('claims.id', '=', claim.id)
    .executeTakeFirstOrThrow();
  const awards = await readClaimed(db, claim.id);
  const isTrusted = seesBankDetails(viewer);
  return {
    ...presentClaim(summed, viewer),
    ...powersOver(reader, programme, claim),
    terms: presentProgramme(programme, reader),
    doubts: grantDoubts
      .map((kind) => ({
        kind,
        stations: awards.filter(({ doubts }) => doubts.includes(kind)).length,
      }))
      .filter(({ stations }) => stations > 0),
    unpaid: isApproved(programme)
      ? awards.filter(({ amountFen, isPaid }) => amountFen > 0 && !isPaid).length
      : 0,
    payees: isTrusted ? await readPayees(db, claim) : null,
    attachments: isTrusted
      ? (await readAttachments(db, claimHolder.kind, [claim.id]))(claim.id)
      : [],
    history: await readHistory(db, reader, programme.id, equals('claimId', claim.id)),
  };
}
