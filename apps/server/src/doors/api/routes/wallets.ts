import {
  confirmRecharge,
  createRecharge,
  listRecharges,
  rejectRecharge,
  reverseRecharge,
} from '@evcs/contract/recharges';
import {
  getPayment,
  listEntries,
  listStatement,
  listWallets,
  refundOrder,
} from '@evcs/contract/wallets';
import { formatYuan } from '@evcs/domain/money';
import { entryListing } from '../../../modules/ledger/entry-queries.ts';
import {
  findRecharge,
  rechargeListing,
  totalRecharges,
} from '../../../modules/ledger/recharge-queries.ts';
import { markRejected } from '../../../modules/ledger/recharges.ts';
import { entrySheet, rechargeSheet, statementSheet } from '../../../modules/ledger/sheets.ts';
import { statementListing, totalStatement } from '../../../modules/ledger/statement.ts';
import { findPayment } from '../../../modules/members/order-queries.ts';
import { totalWallets, walletListing } from '../../../modules/members/queries.ts';
import { walletSheet } from '../../../modules/members/sheets.ts';
import {
  confirmAboveFen,
  creditRecharge,
  recordRecharge,
  undoRecharge,
} from '../../../workflows/money/recharge.ts';
import { refund } from '../../../workflows/money/refund-order.ts';
import { listRoutes } from '../list-routes.ts';
import { command, route } from '../route.ts';

export const walletRoutes = [
  ...listRoutes(listWallets, {
    listing: ({ db, input }) => walletListing(db, input),
    extras: async ({ db, input }) => ({ totals: await totalWallets(db, input) }),
    sheet: walletSheet,
  }),
  ...listRoutes(listEntries, {
    listing: ({ db, input }) => entryListing(db, input),
    sheet: entrySheet,
  }),
  ...listRoutes(listRecharges, {
    listing: ({ db, caller, input }) => rechargeListing(db, caller.accountId, input),
    extras: async ({ db, config, input }) => ({
      totals: await totalRecharges(db, input),
      confirmAbove: formatYuan(confirmAboveFen(config)),
    }),
    sheet: rechargeSheet,
  }),
  ...listRoutes(listStatement, {
    listing: statementListing,
    extras: async (call) => ({ totals: await totalStatement(call) }),
    sheet: statementSheet,
  }),
  command(createRecharge, async ({ tx, input, ...clerk }) =>
    findRecharge(tx, await recordRecharge(tx, clerk, input)),
  ),
  command(confirmRecharge, async ({ tx, input: { id }, ...clerk }) => {
    await creditRecharge(tx, clerk, id);
    return findRecharge(tx, id);
  }),
  command(rejectRecharge, async ({ tx, input: { id, reason }, ...clerk }) => {
    await markRejected(tx, clerk, id, reason);
    return findRecharge(tx, id);
  }),
  command(reverseRecharge, async ({ tx, input: { id, reason }, ...clerk }) => {
    await undoRecharge(tx, clerk, id, reason);
    return findRecharge(tx, id);
  }),
  route(getPayment, ({ db, viewer, input }) => findPayment(db, viewer, input.id)),
  command(refundOrder, ({ tx, input, ...clerk }) => refund(tx, clerk, input)),
];
