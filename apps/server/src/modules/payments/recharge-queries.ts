import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { ListedRecharge, listRecharges, Recharge } from '@evcs/contract/recharges';
import { rechargeStatus } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, sql } from 'kysely';
import {
  allOf,
  contains,
  equals,
  hasId,
  instantWithin,
  sumWhere,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { matchesOwnOrMember, memberRefOf, refersTo } from '../members/index.ts';
import { hasReference } from './recharges.ts';

type Filters = Partial<ParsedInputOf<typeof listRecharges>>;

const selectRecharges = (db: Db, { q, member, status, payMethod, ...days }: Filters) =>
  db
    .selectFrom('recharges')
    .leftJoin('members', 'members.id', 'recharges.memberId')
    .selectAll('recharges')
    .select(['members.name as memberName', 'members.phone'])
    .$narrowType<{ memberName: NotNull; phone: NotNull }>()
    .where(
      allOf(
        q
          ? matchesOwnOrMember(
              'recharges',
              q,
              sql`${contains(['reference'], q)} or ${hasReference(q)}`,
            )
          : undefined,
        refersTo('memberId', member),
        equals('status', status),
        equals('payMethod', payMethod),
        instantWithin('recharges.createdAt', days),
      ),
    );

type RechargeRow = InferResult<ReturnType<typeof selectRecharges>>[number];

const presentRecharge = (row: RechargeRow): Recharge => ({
  id: String(row.id),
  member: memberRefOf(row),
  amount: formatYuan(row.amountFen),
  payMethod: row.payMethod,
  reference: row.reference,
  note: row.note,
  status: row.status,
  createdAt: toIso(row.createdAt),
  createdBy: row.createdBy,
  decidedAt: ifKnown(row.decidedAt, toIso),
  decidedBy: row.decidedBy,
  reversedAt: ifKnown(row.reversedAt, toIso),
  reversedBy: row.reversedBy,
  reason: row.reason,
});

export const rechargeListing = (
  db: Db,
  accountId: number,
  filters: Filters,
): Listing<RechargeRow, ListedRecharge, 'createdAt' | 'amount'> => ({
  rows: selectRecharges(db, filters),
  sorts: { createdAt: 'createdAt', amount: 'amountFen' },
  defaultSort: '-createdAt',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => ({ ...presentRecharge(row), recordedByYou: row.creatorId === accountId }),
});

export const findRecharge = (db: Db, id: string): Promise<Recharge> =>
  selectRecharges(db, {})
    .where(hasId('recharges.id', id))
    .executeTakeFirstOrThrow(notFound)
    .then(presentRecharge);

export async function totalRecharges(db: Db, filters: Filters) {
  const { credited, pending } = await selectRecharges(db, filters)
    .clearSelect()
    .select([
      sumWhere('amountFen', sql`status = ${rechargeStatus.code.credited}`).as('credited'),
      sumWhere('amountFen', sql`status = ${rechargeStatus.code.pending}`).as('pending'),
    ])
    .executeTakeFirstOrThrow();
  return { credited: formatYuan(credited), pending: formatYuan(pending) };
}
