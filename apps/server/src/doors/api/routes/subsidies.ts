import {
  approveSubsidies,
  createRule,
  disableRule,
  enableRule,
  getSubsidy,
  listRules,
  listSubsidies,
  previewRule,
  rejectSubsidies,
  updateRule,
} from '@evcs/contract/subsidies';
import { previewCost } from '../../../modules/subsidies/preview.ts';
import { findSubsidy, subsidyListing, totalSubsidies } from '../../../modules/subsidies/queries.ts';
import { ruleListing, totalRules } from '../../../modules/subsidies/rule-queries.ts';
import { addRule, editRule, setRuleDisabled } from '../../../modules/subsidies/rules.ts';
import { ruleSheet, subsidySheet } from '../../../modules/subsidies/sheets.ts';
import { inSnapshot } from '../../../platform/db/transact.ts';
import {
  approveApplications,
  rejectApplications,
} from '../../../workflows/money/decide-subsidies.ts';
import { listRoutes } from '../list-routes.ts';
import { command, editRoute, route } from '../route.ts';
import { readItem } from '../../../platform/db/paging.ts';

export const subsidyRoutes = [
  ...listRoutes(listRules, {
    listing: ({ db, viewer, input }) => ruleListing(db, viewer, input),
    extras: async ({ db, input }) => ({ totals: await totalRules(db, input) }),
    sheet: ruleSheet,
  }),
  route(previewRule, (call) => previewCost(call, call.input)),
  command(createRule, ({ tx, province, input, now }) => addRule(tx, province, input, now())),
  editRoute(updateRule, {
    save: ({ tx, province, input }) => editRule(tx, province, input),
    read: ({ db, viewer, input }) => readItem(db, ruleListing(db, viewer), input.id),
  }),
  command(disableRule, ({ tx, input }) => setRuleDisabled(tx, { ...input, disabled: true })),
  command(enableRule, ({ tx, input }) => setRuleDisabled(tx, { ...input, disabled: false })),
  ...listRoutes(listSubsidies, {
    listing: ({ db, viewer, input }) => subsidyListing(db, viewer, input),
    extras: async ({ db, input }) => ({ totals: await totalSubsidies(db, input) }),
    sheet: subsidySheet,
  }),
  route(getSubsidy, ({ db, viewer, input }) =>
    inSnapshot(db, (tx) => findSubsidy(tx, viewer, input.id)),
  ),
  command(approveSubsidies, ({ tx, input, ...clerk }) => approveApplications(tx, clerk, input.ids)),
  command(rejectSubsidies, ({ tx, input, ...clerk }) => rejectApplications(tx, clerk, input)),
];
