import { labels } from '@evcs/contract/labels';
import type { BillFigures } from '@evcs/contract/orders';
import { field, formatTime, useText, withUnit } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const sent = (value: string | null) => ({ placeholder: value ?? undefined });

/** A reason, and a field for each of the bill's values, which shows that value until it is filled in. */
export function useCorrectionFields(bill: BillFigures) {
  const { t } = useLingui();
  const text = useText();
  return [
    field.text('reason', labels.reason, {
      description: t`The operator and officials can read it.`,
    }),
    field.text('startTime', labels.startTime, sent(formatTime(bill.startTime))),
    field.text('endTime', labels.endTime, sent(formatTime(bill.endTime))),
    field.text('energyKwh', withUnit(text(labels.energy), 'kWh'), {
      ...sent(bill.energyKwh),
      description: t`The fees do not follow it. Correct them too, if they are wrong.`,
    }),
    field.money('electricityFee', labels.electricityFee, sent(bill.electricityFee)),
    field.money('serviceFee', labels.serviceFee, sent(bill.serviceFee)),
    field.money('totalAmount', labels.total, sent(bill.totalAmount)),
  ];
}
