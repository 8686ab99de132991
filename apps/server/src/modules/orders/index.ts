import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { traceFileOrders } from './corrections/trace-file-orders.ts';
import { dropSamplesJob, sweepOrdersJob } from './jobs.ts';
import { dropOldSamples } from './progress/samples.ts';
import { sweepOrders } from './progress/silent-orders.ts';
import { orderRoutes } from './routes.ts';
import { orderSearch } from './search.ts';
import { orderTables } from './tables.ts';

/** Charging orders, from their start to their bill, its payment and any refund. */
export const ordersModule = defineModule({
  routes: orderRoutes,
  tables: orderTables,
  jobs: [
    worker(sweepOrdersJob, sweepOrders),
    worker(dropSamplesJob, ({ db, now }) => dropOldSamples(db, now())),
  ],
  search: [orderSearch],
  upgrades: { traceFileOrders },
});

export { type Bill, type BillOutcome, fingerprintOf } from './bills/bill.ts';
export { bookBills } from './bills/book-bills.ts';
export { hasDerivedNumbers } from './bills/derived-numbers.ts';
export { leaveBooks } from './bills/enter-books.ts';
export { digestOf, FileCharges, minuteOf } from './bills/file-charges.ts';
export { namesOneConnector } from './bills/same-place.ts';
export type { RefundProblem } from './bills/stated-refund.ts';
export { openCharge } from './control/open-charge.ts';
export {
  type ChangedAssets,
  type OrderMoves,
  placeOrdersAgain,
} from './corrections/place-orders-again.ts';
export { eraseOrders, findErasable } from './corrections/remove-orders.ts';
export { type Dispute, type OrderCheck, reconcileOrders } from './disputes/check-claims.ts';
export { advanceOrders } from './progress/advance-orders.ts';
export type { OrderReport } from './progress/report.ts';
export { findQuietCharges } from './progress/silent-orders.ts';
export { isNormal, isTimely, matchOrders } from './queries.ts';
export { lockPayers, settleUnpaid } from './settlement/pay-orders.ts';
export { refund } from './settlement/refund-order.ts';
export { isBooked } from './state-machine.ts';
export type { StoredOrder } from './tables.ts';
