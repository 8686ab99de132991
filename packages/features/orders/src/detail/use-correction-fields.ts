import type { BillFigures } from '@evcs/contract/orders';
import { field, formatTime, withUnit } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const sent = (value: string | null) => ({ placeholder: value ?? undefined });

/** A reason, and a field for each of the bill's values, which shows that value until it is filled in. */
export function useCorrectionFields(bill: BillFigures) {
  const { t } = useLingui();
  return [
    field.text('reason', t`Reason`, { description: t`The operator and officials can read it.` }),
    field.text('startTime', t`Start time`, sent(formatTime(bill.startTime))),
    field.text('endTime', t`End time`, sent(formatTime(bill.endTime))),
    field.text('energyKwh', withUnit(t`Energy`, 'kWh'), {
      ...sent(bill.energyKwh),
      description: t`The fees do not follow it. Correct them too, if they are wrong.`,
    }),
    field.money('electricityFee', t`Electricity fee`, sent(bill.electricityFee)),
    field.money('serviceFee', t`Service fee`, sent(bill.serviceFee)),
    field.money('totalAmount', t`Total amount`, sent(bill.totalAmount)),
  ];
}
