import { orderStatus } from '@evcs/domain/enums';
import type { BookedOrder, StoredOrder } from './tables.ts';

/** Unpaid, settled or refunded: the orders that statistics count. */
export const isBooked = <Order extends Pick<StoredOrder, 'status'>>(
  order: Order,
): order is Order & Pick<BookedOrder, 'startedAt' | 'endedAt'> =>
  order.status >= orderStatus.code.unpaid;
