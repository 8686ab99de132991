import { alarmsModule } from './modules/alarms/index.ts';
import { assessmentsModule } from './modules/assessments/index.ts';
import { assetChangesModule } from './modules/asset-changes/index.ts';
import { assetsModule } from './modules/assets/index.ts';
import { attachmentsModule } from './modules/attachments/index.ts';
import { auditModule } from './modules/audit/index.ts';
import { availabilityModule } from './modules/availability/index.ts';
import { checksModule } from './modules/checks/index.ts';
import { dataAuditModule } from './modules/data-audit/index.ts';
import { equipmentAlarmsModule } from './modules/equipment-alarms/index.ts';
import { feedModule } from './modules/feed/index.ts';
import { identityModule } from './modules/identity/index.ts';
import { importsModule } from './modules/imports/index.ts';
import { ledgerModule } from './modules/ledger/index.ts';
import { linksModule } from './modules/links/index.ts';
import { mapsModule } from './modules/maps/index.ts';
import { membersModule } from './modules/members/index.ts';
import { messagesModule } from './modules/messages/index.ts';
import { noticesModule } from './modules/notices/index.ts';
import { operatorsModule } from './modules/operators/index.ts';
import { ordersModule } from './modules/orders/index.ts';
import { ownersModule } from './modules/owners/index.ts';
import { paymentsModule } from './modules/payments/index.ts';
import { policyModule } from './modules/policy/index.ts';
import { powerModule } from './modules/power/index.ts';
import { pullsModule } from './modules/pulls/index.ts';
import { rectificationsModule } from './modules/rectifications/index.ts';
import { reportsModule } from './modules/reports/index.ts';
import { robotsModule } from './modules/robots/index.ts';
import { searchModule } from './modules/search/index.ts';
import { siteModule } from './modules/site/index.ts';
import { statsModule } from './modules/stats/index.ts';
import { subsidiesModule } from './modules/subsidies/index.ts';
import { tasksModule } from './modules/tasks/index.ts';
import { vehiclesModule } from './modules/vehicles/index.ts';
import { workbenchModule } from './modules/workbench/index.ts';
import { auditedTablesOf } from './platform/db/table-policy.ts';
import type { Registry } from './platform/registry.ts';
import { grantsModule } from './modules/grants/index.ts';
import { targetsModule } from './modules/targets/index.ts';
import { overviewModule } from './modules/overview/index.ts';
import { tableReading } from '@evcs/contract/table-imports';

/** The one list of modules. Search results and built-in tasks come in this order. */
export const modules = [
  siteModule,
  tasksModule,
  checksModule,
  auditModule,
  noticesModule,
  identityModule,
  searchModule,
  operatorsModule,
  messagesModule,
  linksModule,
  feedModule,
  pullsModule,
  statsModule,
  assetsModule,
  assetChangesModule,
  ownersModule,
  mapsModule,
  ordersModule,
  membersModule,
  ledgerModule,
  subsidiesModule,
  paymentsModule,
  availabilityModule,
  reportsModule,
  vehiclesModule,
  powerModule,
  alarmsModule,
  equipmentAlarmsModule,
  policyModule,
  attachmentsModule,
  robotsModule,
  rectificationsModule,
  dataAuditModule,
  assessmentsModule,
  grantsModule,
  targetsModule,
  overviewModule,
  workbenchModule,
  importsModule,
];

export const apiRoutes = modules.flatMap(({ routes }) => routes);

const holders = modules.flatMap(({ attachmentHolders = [] }) => attachmentHolders);

export const registry: Registry = {
  workers: modules.flatMap(({ jobs = [] }) => jobs),
  checks: modules.flatMap(({ checks = [] }) => checks),
  searchKinds: modules.flatMap(({ search = [] }) => search),
  attachmentHolders: holders,
  uploadWith: new Set([
    ...holders.flatMap(({ attachWith }) => attachWith),
    ...apiRoutes.flatMap(({ endpoint }) =>
      endpoint.output === tableReading ? endpoint.access : [],
    ),
  ]),
  upgrades: Object.assign({}, ...modules.map(({ upgrades }) => upgrades)),
  auditedTables: auditedTablesOf(Object.assign({}, ...modules.map(({ tables }) => tables))),
};
