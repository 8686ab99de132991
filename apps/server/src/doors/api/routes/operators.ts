import {
  approveApplication,
  listApplications,
  rejectApplication,
  revealApplication,
} from '@evcs/contract/applications';
import {
  createOperator,
  freezeOperator,
  getOperator,
  listOperatorOptions,
  listOperators,
  revealOperatorPhone,
  switchAccess,
  unfreezeOperator,
  updateOperator,
} from '@evcs/contract/operators';
import { applicationListing, findApplication } from '../../../modules/operators/applications.ts';
import { operatorListing } from '../../../modules/operators/directory.ts';
import { findOperatorOptions, requireOperatorInScope } from '../../../modules/operators/queries.ts';
import { admitOperator, editOperator } from '../../../modules/operators/save-operator.ts';
import { applicationSheet, operatorSheet } from '../../../modules/operators/sheets.ts';
import { noteSeen } from '../../../platform/audit.ts';
import { describeOperator } from '../../../workflows/operators/describe-operator.ts';
import { approve, reject } from '../../../workflows/operators/review-application.ts';
import { setAccess, setFrozen } from '../../../workflows/operators/switch-access.ts';
import { listRoutes } from '../list-routes.ts';
import { command, editRoute, revealRoute, route } from '../route.ts';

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
  revealRoute(revealOperatorPhone, async ({ tx, viewer, input }) => {
    const { name, contactPhone } = await requireOperatorInScope(tx, viewer.scope, input.id);
    await noteSeen(tx, 'operators', name);
    return { contactPhone };
  }),
  command(switchAccess, setAccess),
  command(freezeOperator, (call) => setFrozen(call, true)),
  command(unfreezeOperator, (call) => setFrozen(call, false)),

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
