import {
  createRule,
  disableRule,
  enableRule,
  getSubsidy,
  listRules,
  listSubsidies,
  previewRule,
  updateRule,
} from '@evcs/contract/subsidies';
import { readItem } from '../../platform/db/paging.ts';
import { inSnapshot } from '../../platform/db/transact.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { previewCost } from './preview.ts';
import { findSubsidy, subsidyListing, totalSubsidies } from './queries.ts';
import { ruleListing, totalRules } from './rule-queries.ts';
import { addRule, editRule, setRuleDisabled } from './rules.ts';
import { ruleSheet, subsidySheet } from './sheets.ts';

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
];
