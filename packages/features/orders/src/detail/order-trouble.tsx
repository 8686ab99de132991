import type { OrderDetail } from '@evcs/contract/orders';
import { Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { isDoubted } from '../doubts.ts';

/** Why the order waits for a person, and what ends the wait. */
export function OrderTrouble({ order }: { order: OrderDetail }) {
  const { waitsOn, holdReason, hasConflict } = order;
  const { t } = useLingui();
  const cause = holdReason ?? '';
  if (waitsOn === 'heldBill') {
    return (
      <Notice tone="danger">{t`The bill is held: ${cause}. It is not counted until the operator corrects it, or the platform's staff accept it.`}</Notice>
    );
  }
  if (waitsOn === 'silence') {
    return (
      <Notice tone="danger">{t`${cause}. Newer progress or a bill brings the order back.`}</Notice>
    );
  }
  return (
    <>
      {isDoubted(order) && (
        <Notice tone="warning">{t`The bill is in doubt: ${cause}. It stays booked until the platform's staff accept or correct it.`}</Notice>
      )}
      {hasConflict && (
        <Notice tone="warning">{t`The operator sent a different bill. The order stays as it is until the platform's staff decide.`}</Notice>
      )}
    </>
  );
}
