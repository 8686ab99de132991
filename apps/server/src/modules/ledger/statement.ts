import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { listStatement, StatementLine, TransferKind } from '@evcs/contract/wallets';
import { formatYuan } from '@evcs/domain/money';
import { periodDays, periodKey, toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, sql } from 'kysely';
import { allOf, contains, inScope, instantWithin, sumWhere } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';

interface ListContext {
  db: Db;
  viewer: Viewer;
  now: () => Date;
  input: ParsedInputOf<typeof listStatement>;
}

/** This is a subquery because, with a join, the planner would read every entry to sum one month. */
const operatorsShare = sql<number>`(
  select amount_fen from ledger_entries where transfer_id = transfers.id and account = 'operator')`;

/** A line belongs to the month in which the money moved, so a past month never changes. */
function selectLines({ db, viewer: { scope }, now, input }: ListContext) {
  if (scope.kind === 'regions') {
    throw new Refusal(codes.forbidden, {
      zh: '对账单不按地区划分，需要“全部”数据范围',
      en: 'A statement belongs to no region, and needs the scope “everything”',
    });
  }
  const { q, operatorId, month = periodKey('month', now()) } = input;
  return db
    .selectFrom('ledgerTransfers as transfers')
    .leftJoin('orderKeys', 'orderKeys.id', 'transfers.orderId')
    .leftJoin('operators', 'operators.id', 'transfers.operatorId')
    .select(['transfers.id', 'at', 'kind', 'orderId', 'orderNo', operatorsShare.as('amountFen')])
    .select(['operators.id as operatorId', 'operators.name as operatorName'])
    .$narrowType<Record<'orderNo' | 'operatorId' | 'operatorName', NotNull>>()
    .where('transfers.operatorId', 'is not', null)
    .where(
      allOf(
        inScope('transfers', scope, { operatorId }),
        instantWithin('at', periodDays(month)),
        contains(['orderNo'], q),
      ),
    );
}

type LineRow = InferResult<ReturnType<typeof selectLines>>[number];

export const statementListing = (asking: ListContext): Listing<LineRow, StatementLine, 'at'> => ({
  rows: selectLines(asking),
  sorts: { at: 'at' },
  defaultSort: '-at',
  tieBreaker: 'id',
  isKeyed: true,
  present: ({ id, at, kind, operatorId, operatorName, orderId, orderNo, amountFen }) => ({
    id: String(id),
    at: toIso(at),
    kind,
    operatorId,
    operatorName,
    order: { id: String(orderId), name: orderNo },
    amount: formatYuan(amountFen),
  }),
});

const sumOf = (kind: TransferKind) => sumWhere('amountFen', sql`kind = ${kind}`);

export async function totalStatement(asking: ListContext) {
  const { orders, paid, refunded, reversed } = await asking.db
    .selectFrom(selectLines(asking).as('lines'))
    .select([
      sql<number>`count(distinct order_id)`.as('orders'),
      sumOf('payment').as('paid'),
      sumOf('refund').as('refunded'),
      sumOf('paymentReversal').as('reversed'),
    ])
    .executeTakeFirstOrThrow();
  return {
    orders,
    paid: formatYuan(paid),
    refunded: formatYuan(-refunded),
    reversed: formatYuan(-reversed),
    net: formatYuan(paid + refunded + reversed),
  };
}

/** Its month, and its operator if it has only one. */
export async function nameStatement({
  db,
  viewer: { scope },
  now,
  input,
}: ListContext): Promise<string> {
  const id = scope.kind === 'operator' ? scope.operatorId : input.operatorId;
  const operator = await db
    .selectFrom('operators')
    .select('name')
    .where('id', '=', id ?? '')
    .executeTakeFirst();
  return [input.month ?? periodKey('month', now()), operator?.name].filter(Boolean).join(' ');
}
