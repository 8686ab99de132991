import type { ParsedInputOf } from '@evcs/contract/endpoint';
import {
  type Entry,
  type listEntries,
  type MemberAccount,
  memberAccounts,
} from '@evcs/contract/wallets';
import { formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import type { InferResult } from 'kysely';
import { allOf, equals, hasId, instantWithin } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { refersTo } from '../members/index.ts';

const selectEntries = (db: Db) =>
  db
    .selectFrom('ledgerEntries as entries')
    .innerJoin('ledgerTransfers as transfers', 'transfers.id', 'entries.transferId')
    .leftJoin('orderKeys', 'orderKeys.id', 'transfers.orderId')
    .leftJoin('recharges', 'recharges.id', 'transfers.rechargeId')
    .leftJoin('subsidies', 'subsidies.id', 'transfers.subsidyId')
    .select(['entries.id', 'at', 'kind', 'account', 'entries.amountFen', 'balanceFen'])
    .select(['transfers.orderId', 'orderNo', 'reference', 'subsidyId', 'ruleName'])
    .select(['username', 'transfers.note'])
    .where('account', 'in', memberAccounts)
    .$narrowType<{ account: MemberAccount; balanceFen: number }>();

type EntryRow = InferResult<ReturnType<typeof selectEntries>>[number];

export const entryListing = (
  db: Db,
  { member, order, account, ...days }: ParsedInputOf<typeof listEntries>,
): Listing<EntryRow, Entry, 'at'> => ({
  rows: selectEntries(db).where(
    allOf(
      hasId('transfers.memberId', member),
      refersTo('transfers.orderId', order),
      equals('account', account),
      instantWithin('at', days),
    ),
  ),
  // The balances run in the order of the ids, even where two servers' clocks differ.
  sorts: { at: 'id' },
  defaultSort: '-at',
  tieBreaker: 'id',
  present: (row) => ({
    id: String(row.id),
    at: toIso(row.at),
    kind: row.kind,
    account: row.account,
    amount: formatYuan(row.amountFen),
    balance: formatYuan(row.balanceFen),
    order: ifKnown(row.orderNo, (name) => ({ id: String(row.orderId), name })),
    reference: row.reference,
    subsidy: ifKnown(row.ruleName, (name) => ({ id: String(row.subsidyId), name })),
    username: row.username,
    note: row.note,
  }),
});
