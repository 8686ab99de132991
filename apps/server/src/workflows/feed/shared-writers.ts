import { lockOperatorsAtOnce } from '../../modules/operators/lock-operator.ts';
import type { StatusReport } from '../../modules/assets/states/next-state.ts';
import type { Bill } from '../../modules/orders/bills/bill.ts';
import type { OrderReport } from '../../modules/orders/progress/report.ts';
import type { Owned } from '../../platform/db/owned.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import { applyStatuses } from '../assets/record-statuses.ts';
import { applyReports } from '../orders/advance-orders.ts';
import { applyBills, prepareBooks } from '../orders/book-bills.ts';

/** Commits several operators' items, and gives an outcome for each. It may throw `OperatorsBusy`. */
export type WriteShared<Item, Outcome> = (items: Owned<Item>[]) => Promise<Outcome[]>;

/** The feed's busy kinds. A transaction costs as much as dozens of messages, so operators share one. */
export const sharedWriters = ({ db, now }: Services) => ({
  statuses: (statuses: Owned<StatusReport>[]) => applyStatuses({ db, now }, statuses),

  reports: (reports: Owned<OrderReport>[]) =>
    transact(db, async (tx) => {
      await lockOperatorsAtOnce(tx, reports);
      await applyReports(tx, reports, now());
      return reports;
    }),

  bills: async (bills: Owned<Bill>[]) => {
    const booking = { source: 'feed', now: now() } as const;
    await prepareBooks(db, bills, booking.now);
    return transact(db, async (tx) => {
      await lockOperatorsAtOnce(tx, bills);
      return applyBills(tx, bills, booking);
    });
  },
});
