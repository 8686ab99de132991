import { dropSamplesJob, sweepOrdersJob } from '../../modules/orders/jobs.ts';
import { dropOldSamples } from '../../modules/orders/progress/samples.ts';
import { sweepOrders } from '../../workflows/orders/sweep-orders.ts';
import { worker } from './worker.ts';

export const orderWorkers = [
  worker(sweepOrdersJob, sweepOrders),
  worker(dropSamplesJob, ({ db, now }) => dropOldSamples(db, now())),
];
