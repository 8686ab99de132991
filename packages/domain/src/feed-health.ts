import type { Tone } from './enums.ts';
import type { Text } from './text.ts';

/**
 * The orders of a week ago from which a fall means something. A station that had 3 has none by chance one time
 * in eight, and one that had 12 one time in 4,000. `dropped` is for an operator's total.
 */
export const fewestOrders = { lost: 12, dropped: 10 };

export const stationHealthProfiles = {
  lost: { label: { zh: '账单中断', en: 'Bills lost' }, tone: 'danger' },
  dropped: { label: { zh: '账单骤降', en: 'Bills dropped' }, tone: 'warning' },
  normal: { label: { zh: '未见异常', en: 'Nothing unusual' }, tone: 'neutral' },
} satisfies Record<string, { label: Text; tone: Tone }>;

export const webhookProfiles = {
  waiting: { label: { zh: '待推送', en: 'Waiting' }, tone: 'neutral' },
  sent: { label: { zh: '已推送', en: 'Sent' }, tone: 'success' },
  failed: { label: { zh: '推送失败', en: 'Failed' }, tone: 'danger' },
} satisfies Record<string, { label: Text; tone: Tone }>;
