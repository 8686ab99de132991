import {
  approveApplication,
  listApplications,
  rejectApplication,
  revealApplication,
} from '@evcs/contract/applications';
import type { OutputOf } from '@evcs/contract/endpoint';
import {
  createOperator,
  getOperator,
  listOperatorOptions,
  listOperators,
  revealOperatorPhone,
  updateOperator,
} from '@evcs/contract/operators';
import type { Scope } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import { noteSeen } from '../../platform/audit.ts';
import type { Db } from '../../platform/db/db.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, revealRoute, route } from '../../transports/http/route.ts';
import { readRangeUsage } from '../stats/index.ts';
import { applicationListing, findApplication } from './applications/queries.ts';
import { approve, reject } from './applications/review-application.ts';
import { findOperator, operatorListing } from './directory.ts';
import { countDailyBills } from './feed-progress.ts';
import { findOperatorOptions, requireOperatorInScope } from './queries.ts';
import { admitOperator, editOperator } from './save-operator.ts';
import { applicationSheet, operatorSheet } from './sheets.ts';
import { revealContact } from '@evcs/contract/contacts';
import { contactRoutes } from './contacts.ts';

async function describeOperator(
  db: Db,
  scope: Scope,
  id: string,
  now: Date,
): Promise<OutputOf<typeof getOperator>> {
  const range = { from: addDays(dayOf(now), -29), to: dayOf(now) };
  const operator = await findOperator(db, scope, id, now);
  const usage = await readRangeUsage(db, scope, { operatorId: id, ...range }, now);
  return {
    ...operator,
    recent: { ...range, usage },
    dailyBills: scope.kind === 'regions' ? null : await countDailyBills(db, id, range),
  };
}

export const operatorRoutes = [
  route(listOperatorOptions, ({ db, viewer }) => findOperatorOptions(db, viewer.scope)),
  ...listRoutes(listOperators, {
    listing: ({ db, viewer, input, now }) => operatorListing(db, viewer.scope, input, now()),
    sheet: operatorSheet,
  }),
  route(getOperator, ({ db, viewer, input, now }) =>
    describeOperator(db, viewer.scope, input.id, now()),
  ),
  command(createOperator, (call) => admitOperator(call.tx, call, call.viewer.scope, call.input)),
  editRoute(updateOperator, {
    save: ({ tx, viewer, input }) => editOperator(tx, viewer.scope, input),
    read: ({ db, viewer, input, now }) => describeOperator(db, viewer.scope, input.id, now()),
  }),
  ...contactRoutes,
  ...[revealOperatorPhone, revealContact].map((endpoint) =>
    revealRoute(endpoint, async ({ tx, viewer, input }) => {
      const { name, contactPhone } = await requireOperatorInScope(tx, viewer.scope, input.id);
      await noteSeen(tx, 'operators', name);
      return { contactPhone };
    }),
  ),

  ...listRoutes(listApplications, {
    listing: ({ db, viewer, input }) => applicationListing(db, viewer.scope, input),
    sheet: applicationSheet,
  }),
  command(approveApplication, approve),
  command(rejectApplication, reject),
  revealRoute(revealApplication, async ({ tx, viewer, input }) => {
    const { name, phone, contact } = await findApplication(tx, viewer.scope, input.id);
    await noteSeen(tx, 'operator_applications', name);
    return { phone, contact };
  }),
];
