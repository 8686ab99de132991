import {
  confirmRecharge,
  createRecharge,
  listRecharges,
  rejectRecharge,
  reverseRecharge,
} from '@evcs/contract/recharges';
import { approveSubsidies, rejectSubsidies } from '@evcs/contract/subsidies';
import { formatYuan } from '@evcs/domain/money';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command } from '../../transports/http/route.ts';
import { approveApplications, rejectApplications } from './decide-subsidies.ts';
import { findRecharge, rechargeListing, totalRecharges } from './recharge-queries.ts';
import { confirmAboveFen, creditRecharge, recordRecharge, undoRecharge } from './recharge.ts';
import { markRejected } from './recharges.ts';
import { rechargeSheet } from './sheets.ts';

export const paymentRoutes = [
  ...listRoutes(listRecharges, {
    listing: ({ db, caller, input }) => rechargeListing(db, caller.accountId, input),
    extras: async ({ db, config, input }) => ({
      totals: await totalRecharges(db, input),
      confirmAbove: formatYuan(confirmAboveFen(config)),
    }),
    sheet: rechargeSheet,
  }),
  command(createRecharge, async ({ tx, input, ...context }) =>
    findRecharge(tx, await recordRecharge(tx, context, input)),
  ),
  command(confirmRecharge, async ({ tx, input: { id }, ...context }) => {
    await creditRecharge(tx, context, id);
    return findRecharge(tx, id);
  }),
  command(rejectRecharge, async ({ tx, input: { id, reason }, ...context }) => {
    await markRejected(tx, context, id, reason);
    return findRecharge(tx, id);
  }),
  command(reverseRecharge, async ({ tx, input: { id, reason }, ...context }) => {
    await undoRecharge(tx, context, id, reason);
    return findRecharge(tx, id);
  }),
  command(approveSubsidies, ({ tx, input, ...context }) =>
    approveApplications(tx, context, input.ids),
  ),
  command(rejectSubsidies, ({ tx, input, ...context }) => rejectApplications(tx, context, input)),
];
