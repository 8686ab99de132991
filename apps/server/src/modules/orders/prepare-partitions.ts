import type { Db } from '../../platform/db/db.ts';
import { ensureMonths } from '../../platform/db/partitions.ts';

export const preparePartitions = (db: Db, endTimes: readonly Date[]): Promise<void> =>
  ensureMonths(db, 'booked_orders', endTimes);
