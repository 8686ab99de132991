import type { Text } from './text.ts';

/** The door by which an order was first seen. */
export const orderSources = ['feed', 'file', 'platform'] as const;
export type OrderSource = (typeof orderSources)[number];

export const orderSourceLabels: Record<OrderSource, Text> = {
  feed: { zh: '运营商推送', en: 'Operator feed' },
  file: { zh: '文件导入', en: 'File import' },
  platform: { zh: '平台发起', en: 'Platform' },
};
