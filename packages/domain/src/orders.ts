import { enumeration } from './enums/enumeration.ts';
import type { Text } from './text.ts';

/** How an order first reached the platform. */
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
  tooExpensive: {
    zh: '金额超过每千瓦时 10 元再加 500 元',
    en: 'Its amount is above ¥10 a kWh plus ¥500',
  },
  negativeElectricityFee: {
    zh: '电费为负数，请确认是否为现货负电价',
    en: 'Its electricity fee is negative, which only spot prices explain',
  },
} satisfies Record<string, Text>;

export type HoldReason = keyof typeof holdReasonLabels;

/** Staff may vouch for a bill that is held for one of these. Any other must be corrected first. */
export const unlikelyReasons: ReadonlySet<HoldReason | null> = new Set([
  'tooMuchEnergy',
  'tooExpensive',
  'negativeElectricityFee',
] as const);

/** What became of a bill that is kept beside its order. */
export const conflictStates = ['waiting', 'accepted', 'dismissed', 'replaced'] as const;
export type ConflictState = (typeof conflictStates)[number];

export const conflictStateLabels: Record<ConflictState, Text> = {
  waiting: { zh: '待处理', en: 'Undecided' },
  accepted: { zh: '已采纳', en: 'Accepted' },
  dismissed: { zh: '已驳回', en: 'Dismissed' },
  replaced: { zh: '已被替换', en: 'Replaced' },
};

/** Why we differ from an operator's reconciliation. The fourth is our own addition to the standard's. */
export const disputeReason = enumeration({
  unknownOrder: [1, '未收到账单', 'No bill received', 'danger'],
  amountDiffers: [2, '金额不一致', 'Amount differs', 'warning'],
  energyDiffers: [3, '电量不一致', 'Energy differs', 'warning'],
  notBooked: [4, '账单未入账', 'Bill not booked', 'warning'],
});

export const disputeStates = ['open', 'resolved'] as const;

export const disputeStateLabels: Record<(typeof disputeStates)[number], Text> = {
  open: { zh: '仍有差异', en: 'Still differs' },
  resolved: { zh: '已一致', en: 'Now agrees' },
};

/** Why an operator did not stop a charge. */
export const stopFailure = enumeration({
  unstated: [0, '未说明原因', 'No cause was given'],
  noSuchDevice: [1, '设备不存在', 'There is no such device'],
  offline: [2, '设备离线', 'The device is offline'],
  alreadyStopped: [3, '设备已停止充电', 'The charge has already stopped'],
});
