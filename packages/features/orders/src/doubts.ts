import type { Order } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';

/** A paid or refunded order stays booked when its bill fails a later check, and waits for staff. */
export const isDoubted = ({ status, holdReason }: Pick<Order, 'status' | 'holdReason'>) =>
  holdReason !== null && status >= orderStatus.code.unpaid;
