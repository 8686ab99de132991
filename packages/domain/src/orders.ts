import type { Text } from './text.ts';

/** The door by which an order was first seen. */
export const orderSources = ['feed', 'file', 'platform'] as const;
export type OrderSource = (typeof orderSources)[number];

export const orderSourceLabels: Record<OrderSource, Text> = {
  feed: { zh: '运营商推送', en: 'Operator feed' },
  file: { zh: '文件导入', en: 'File import' },
  platform: { zh: '平台发起', en: 'Platform' },
};

/** Why a bill waits for a person instead of being booked. */
export const holdReasonLabels = {
  negativeValue: { zh: '电量或金额为负数', en: 'The energy or an amount is negative' },
  endsBeforeStart: { zh: '结束时间早于开始时间', en: 'It ends before it starts' },
  tooEarly: { zh: '充电时间早于 2010 年', en: 'It is dated before 2010' },
  inFuture: { zh: '结束时间晚于当前时间', en: 'It ends in the future' },
  tooLong: { zh: '充电时长超过 30 天', en: 'It lasts over 30 days' },
  tooMuchEnergy: {
    zh: '电量超出充电枪在该时长内的最大输出',
    en: 'Its energy is more than the connector can deliver in that time',
  },
} satisfies Record<string, Text>;

export type HoldReason = keyof typeof holdReasonLabels;
