import type { Station } from '@evcs/cec102';
import type { StatusReport } from '../../modules/assets/states/next-state.ts';
import type { Bill, BillOutcome } from '../../modules/orders/bills/bill.ts';
import type { Dispute, OrderCheck } from '../../modules/orders/check-claims.ts';
import type { OrderReport } from '../../modules/orders/progress/report.ts';
import { pullStationsJob } from '../../modules/pulls/jobs.ts';
import type { Services } from '../../platform/services.ts';
import { advanceOrders } from '../orders/advance-orders.ts';
import { bookBills } from '../orders/book-bills.ts';
import { type ReceivedStation, receiveStations } from './receive-stations.ts';
import { reconcileOrders } from '../orders/reconcile-orders.ts';
import { recordStatuses } from '../assets/record-statuses.ts';

/** Commits one operator's items, and gives an outcome for each. */
export type Write<Item, Outcome> = (operatorId: string, items: Item[]) => Promise<Outcome[]>;

/** Where each kind of payload goes. The feed port puts a queue before each. */
export interface Writers {
  stations: Write<Station, ReceivedStation>;
  statuses: Write<StatusReport, 'recorded' | 'unknownConnector'>;
  reports: Write<OrderReport, unknown>;
  bills: Write<Bill, BillOutcome>;
  checks: Write<OrderCheck, Dispute[]>;
  pullStations: (operatorId: string) => Promise<void>;
}

export const liveWriters = (services: Services): Writers => ({
  stations: (operatorId, stations) => receiveStations(services, { operatorId, stations }),
  statuses: (operatorId, statuses) => recordStatuses(services, { operatorId, statuses }),
  async reports(operatorId, reports) {
    await advanceOrders(services, { operatorId, reports });
    return reports;
  },
  bills: (operatorId, bills) => bookBills(services, { operatorId, source: 'feed', bills }),
  checks: (operatorId, checks) =>
    Array.fromAsync(checks, (check) => reconcileOrders(services, { operatorId, check })),
  pullStations: (operatorId) => services.jobs.enqueue(services.db, pullStationsJob, { operatorId }),
});

/** For the testing state. Stations and bills are judged, for their findings, and nothing is stored. */
export const testingWriters = (services: Services): Writers => ({
  stations: (operatorId, stations) =>
    receiveStations(services, { operatorId, stations, dryRun: true }),
  statuses: async (_, statuses) => statuses.map(() => 'recorded'),
  reports: async (_, reports) => reports,
  bills: (operatorId, bills) =>
    bookBills(services, { operatorId, source: 'feed', bills, dryRun: true }),
  checks: async (_, checks) => checks.map(() => []),
  pullStations: async () => {},
});
