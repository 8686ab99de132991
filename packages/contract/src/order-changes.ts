import { parseDateTime } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, instant, reason, recordId } from './base/fields.ts';

const decision = byId.extend({ reason });

const typed = (isValid: (text: string) => boolean, zh: string, en: string) =>
  z.string().trim().max(40).refine(isValid, { params: { zh, en } }).optional();

const typedTime = typed(
  (text) => !!parseDateTime(text) || z.iso.datetime({ offset: true }).safeParse(text).success,
  '请按 2026-06-01 09:30:00 的格式填写北京时间',
  'Write Shanghai time as 2026-06-01 09:30:00',
).describe('ISO 8601 with an offset, or Shanghai time as `yyyy-MM-dd HH:mm:ss`');

const typedYuan = typed(
  (text) => /^\d{1,6}(\.\d{1,2})?$/.test(text),
  '金额须在 0 至 999999.99 元之间，最多两位小数',
  'An amount is 0 to 999999.99 yuan, with at most two decimals',
);

/** Each value that is given replaces the bill's own. */
const corrections = z.object({
  startTime: typedTime,
  endTime: typedTime,
  energyKwh: typed(
    (text) => /^\d{1,6}(\.\d{1,3})?$/.test(text),
    '电量须在 0 至 999999.999 kWh 之间，最多三位小数',
    'Energy is 0 to 999999.999 kWh, with at most three decimals',
  ),
  electricityFee: typedYuan,
  serviceFee: typedYuan,
  totalAmount: typedYuan,
});
export type Corrections = z.output<typeof corrections>;

const correcting = { method: 'POST', access: 'order:correct', output: z.null() } as const;

const seenBill = {
  billedAt: instant
    .max(40)
    .optional()
    .describe("The order's `billedAt`. Refused if another bill has come since."),
};

export const acceptHeldBill = endpoint({
  ...correcting,
  path: '/orders/{id}/accept',
  summary: 'Book a held bill, as it is or with corrected values',
  action: { zh: '确认挂起账单入账', en: 'Accept a held bill' },
  input: decision.extend({ ...corrections.shape, ...seenBill }),
});

export const cancelHeldBill = endpoint({
  ...correcting,
  path: '/orders/{id}/cancel',
  summary: 'Cancel an order whose bill is held',
  action: { zh: '取消挂起账单', en: 'Cancel a held bill' },
  input: decision.extend(seenBill),
});

export const closeSilentOrder = endpoint({
  ...correcting,
  path: '/orders/{id}/close',
  summary: 'Close an order that has gone silent',
  action: { zh: '关闭失联订单', en: 'Close a silent order' },
  input: decision,
});

export const acceptConflict = endpoint({
  ...correcting,
  path: '/orders/{id}/accept-conflict',
  summary: "Book a conflicting bill in place of the order's own",
  action: { zh: '采纳冲突账单', en: 'Accept a conflicting bill' },
  input: decision.extend({ conflictId: recordId, ...corrections.shape }),
});

export const dismissConflict = endpoint({
  ...correcting,
  path: '/orders/{id}/dismiss-conflict',
  summary: 'Leave an order as it is, and set a conflicting bill aside',
  action: { zh: '驳回冲突账单', en: 'Dismiss a conflicting bill' },
  input: decision.extend({ conflictId: recordId }),
});

export const stopCharge = endpoint({
  method: 'POST',
  path: '/orders/{id}/stop',
  summary: 'Ask the operator to stop a charge, and give its answer',
  action: { zh: '停止充电', en: 'Stop a charge' },
  access: 'order:control',
  input: decision,
  output: z.object({ accepted: z.boolean(), answer: z.string() }),
});
