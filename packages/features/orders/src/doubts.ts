import type { Order } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { holdReasonLabels } from '@evcs/domain/orders';

/** A paid or refunded order stays booked when its bill fails a later check, and waits for staff. */
export const isDoubted = ({ status, holdReason }: Pick<Order, 'status' | 'holdReason'>) =>
  holdReason !== null && status >= orderStatus.code.unpaid;

const { tooMuchEnergy, tooExpensive, negativeElectricityFee } = holdReasonLabels;
const unlikelyReasons = new Set(
  [tooMuchEnergy, tooExpensive, negativeElectricityFee].flatMap(({ zh, en }) => [zh, en]),
);

/** Staff may vouch for a bill that is only unlikely. The server refuses an impossible one until it is corrected. */
export const mayBookAsItIs = ({ holdReason }: Pick<Order, 'holdReason'>) =>
  unlikelyReasons.has(holdReason ?? '');
