import type { Corrections } from '@evcs/contract/order-changes';
import { parseKwh } from '@evcs/domain/energy';
import { parseYuan } from '@evcs/domain/money';
import { type HoldReason, holdReasonLabels } from '@evcs/domain/orders';
import { parseDateTime } from '@evcs/domain/time';
import { badField } from '../../../platform/refusal.ts';
import type { BillFields } from '../tables.ts';
import { feesAddUp } from './bill.ts';
import { hasTooMuchEnergy, impossibilityOf, isTooExpensive } from './hold-reason.ts';

const readTime = (text: string): Date => parseDateTime(text) ?? new Date(text);

const read = <Value>(text: string | undefined, parse: (text: string) => Value) =>
  text === undefined ? undefined : parse(text);

/**
 * Returns the bill with the values that staff gave. They may accept a doubtful energy or amount, but nothing
 * that is impossible. With `unwarned`, they have not been told of a doubt, and must confirm such a value by typing it.
 */
export function correctBill(
  sent: BillFields,
  given: Corrections,
  now: Date,
  unwarned?: { ratedW: number | null },
): BillFields {
  const bill = {
    ...sent,
    startedAt: read(given.startTime, readTime) ?? sent.startedAt,
    endedAt: read(given.endTime, readTime) ?? sent.endedAt,
    energyWh: read(given.energyKwh, parseKwh) ?? sent.energyWh,
    electricityFen: read(given.electricityFee, parseYuan) ?? sent.electricityFen,
    serviceFen: read(given.serviceFee, parseYuan) ?? sent.serviceFen,
    totalFen: read(given.totalAmount, parseYuan) ?? sent.totalFen,
  };

  const cause = impossibilityOf(bill, now);
  if (cause) {
    const { zh, en } = holdReasonLabels[cause];
    throw badField(fieldAtFault(bill, cause), {
      zh: `${zh}，无法入账，请填写更正后的值`,
      en: `${en}, so it cannot be booked. Give the corrected value.`,
    });
  }
  if (unwarned && !given.energyKwh && hasTooMuchEnergy(bill, unwarned.ratedW)) {
    const { zh, en } = holdReasonLabels.tooMuchEnergy;
    throw badField('energyKwh', {
      zh: `${zh}。请填写更正后的电量；确认无误则照填原值`,
      en: `${en}. Give the corrected energy, or type the bill's own to vouch for it.`,
    });
  }
  if (unwarned && !given.totalAmount && isTooExpensive(bill, unwarned.ratedW)) {
    const { zh, en } = holdReasonLabels.tooExpensive;
    throw badField('totalAmount', {
      zh: `${zh}。请填写更正后的金额；确认无误则照填原值`,
      en: `${en}. Give the corrected total, or type the bill's own to vouch for it.`,
    });
  }
  if ((given.electricityFee ?? given.serviceFee ?? given.totalAmount) && !feesAddUp(bill)) {
    throw badField('totalAmount', {
      zh: '更正后的电费与服务费之和不等于总金额',
      en: 'The corrected fees do not add up to the total',
    });
  }
  return bill;
}

function fieldAtFault(bill: BillFields, cause: HoldReason): keyof Corrections {
  if (cause === 'tooEarly' || cause === 'tooLong') return 'startTime';
  if (cause !== 'negativeValue') return 'endTime';
  if ((bill.energyWh ?? 0) < 0) return 'energyKwh';
  if ((bill.electricityFen ?? 0) < 0) return 'electricityFee';
  return (bill.serviceFen ?? 0) < 0 ? 'serviceFee' : 'totalAmount';
}
