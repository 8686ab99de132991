import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listSubsidies, Subsidy, SubsidyDetail } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, sql } from 'kysely';
import {
  allOf,
  equals,
  hasId,
  instantWithin,
  startsWith,
  sumWhere,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { matchesOwnOrMember, memberRefOf, refersTo } from '../members/index.ts';
import { awardOf } from './award.ts';
import { findLimits } from './find-limits.ts';
import { formatMeasure, presentTerms } from './terms.ts';

const { applying, approved } = subsidyStatus.code;

type Filters = Partial<ParsedInputOf<typeof listSubsidies>>;

const closings = {
  refund: { zh: '订单已全额退款', en: 'The order was refunded in full' },
  rebooking: { zh: '订单账单已更正', en: "The order's bill was corrected" },
};

const ofOrdersStarting = (text: string) =>
  sql<boolean>`order_id in (select id from order_keys where ${startsWith('orderNo', text)})`;

const selectSubsidies = (db: Db, { q, status, rule, member, order, ...days }: Filters) =>
  db
    .selectFrom('subsidies')
    .leftJoin('members', 'members.id', 'subsidies.memberId')
    .leftJoin('orderKeys', 'orderKeys.id', 'subsidies.orderId')
    .selectAll('subsidies')
    .select(['members.name as memberName', 'members.phone', 'orderNo'])
    .$narrowType<Record<'memberName' | 'phone' | 'orderNo', NotNull>>()
    .where(
      allOf(
        q ? matchesOwnOrMember('subsidies', q, ofOrdersStarting(q)) : undefined,
        equals('status', status),
        refersTo('ruleId', rule),
        refersTo('memberId', member),
        refersTo('orderId', order),
        instantWithin('endedAt', days),
      ),
    );

type SubsidyRow = InferResult<ReturnType<typeof selectSubsidies>>[number];

const presentSubsidy = (row: SubsidyRow, { language }: Viewer): Subsidy => ({
  id: String(row.id),
  status: row.status,
  ruleId: String(row.ruleId),
  ruleName: row.ruleName,
  member: memberRefOf(row),
  order: { id: String(row.orderId), name: row.orderNo },
  orderAmount: formatYuan(row.totalFen),
  endTime: toIso(row.endedAt),
  claimed: formatYuan(row.claimedFen),
  awarded: row.status === approved ? formatYuan(row.awardedFen) : null,
  withdrawn: row.status === approved ? formatYuan(row.withdrawnFen) : null,
  reason: row.closedBy ? closings[row.closedBy][language] : row.reason,
  createdAt: toIso(row.createdAt),
  decidedAt: ifKnown(row.decidedAt, toIso),
  decidedBy: row.decidedBy,
});

export const subsidyListing = (
  db: Db,
  viewer: Viewer,
  filters: Filters,
): Listing<SubsidyRow, Subsidy, 'createdAt' | 'claimed'> => ({
  rows: selectSubsidies(db, filters),
  sorts: { createdAt: 'createdAt', claimed: 'claimedFen' },
  defaultSort: '-createdAt',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentSubsidy(row, viewer),
});

export async function totalSubsidies(db: Db, filters: Filters) {
  const { pending, awarded, withdrawn } = await selectSubsidies(db, filters)
    .clearSelect()
    .select([
      sumWhere('claimedFen', sql`status = ${applying}`).as('pending'),
      sumWhere('awardedFen').as('awarded'),
      sumWhere('withdrawnFen').as('withdrawn'),
    ])
    .executeTakeFirstOrThrow();
  return {
    pending: formatYuan(pending),
    awarded: formatYuan(awarded),
    withdrawn: formatYuan(withdrawn),
  };
}

export async function findSubsidy(db: Db, viewer: Viewer, id: string): Promise<SubsidyDetail> {
  const row = await selectSubsidies(db, {})
    .innerJoin('subsidyRules', 'subsidyRules.id', 'subsidies.ruleId')
    .select(['budgetFen', 'usedFen', 'members.disabled as memberDisabled'])
    .where(hasId('subsidies.id', id))
    .executeTakeFirstOrThrow(notFound);
  const current = row.status === applying ? await findLimits(db, row) : undefined;
  return {
    ...presentSubsidy(row, viewer),
    terms: presentTerms(row.terms, viewer.language),
    measure: formatMeasure(row.terms.basis, row.measure),
    sum: ifKnown(current?.limits ?? row.limits, (limits) => ({
      afterRefunds: formatYuan(limits.afterRefunds),
      order: formatYuan(limits.order),
      cap: ifKnown(limits.cap, formatYuan),
      budget: formatYuan(limits.budget),
      award: formatYuan(awardOf(limits)),
    })),
    awaitsPayment: current?.awaitsPayment ?? false,
    memberDisabled: row.memberDisabled === true,
    budget: formatYuan(row.budgetFen),
    budgetLeft: formatYuan(row.budgetFen - row.usedFen),
  };
}
