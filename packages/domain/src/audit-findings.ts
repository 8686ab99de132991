import type { Tone } from './enums.ts';
import type { Text } from './text.ts';

export const auditRules = [
  'overlap',
  'idleOrder',
  'overPower',
  'utilisation',
  'energyLeap',
  'identicalOrders',
  'price',
  'twinStation',
] as const;
export type AuditRule = (typeof auditRules)[number];

export const auditRuleLabels: Record<AuditRule, Text> = {
  overlap: { zh: '订单时间重叠', en: 'Overlapping orders' },
  idleOrder: { zh: '空闲时有订单', en: 'Order while idle' },
  overPower: { zh: '功率超过额定', en: 'Power above the rating' },
  utilisation: { zh: '利用率异常', en: 'Implausible utilisation' },
  energyLeap: { zh: '电量突增', en: 'Leap in energy' },
  identicalOrders: { zh: '订单雷同', en: 'Identical orders' },
  price: { zh: '价格异常', en: 'Implausible price' },
  twinStation: { zh: '场站重复申报', en: 'Station listed twice' },
};

/** A finding lapses when its evidence disappears while it is open, for example after a corrected bill. */
export const auditStatuses = ['open', 'cleared', 'confirmed', 'lapsed'] as const;
export type AuditStatus = (typeof auditStatuses)[number];

export const auditStatusLabels: Record<AuditStatus, { label: Text; tone: Tone }> = {
  open: { label: { zh: '待核查', en: 'Open' }, tone: 'warning' },
  cleared: { label: { zh: '已排除', en: 'Cleared' }, tone: 'success' },
  confirmed: { label: { zh: '已确认', en: 'Confirmed' }, tone: 'danger' },
  lapsed: { label: { zh: '已消除', en: 'Lapsed' }, tone: 'neutral' },
};

export const auditEvents = [
  'found',
  'updated',
  'lapsed',
  'returned',
  'cleared',
  'confirmed',
  'reopened',
  'asked',
] as const;
export type AuditEvent = (typeof auditEvents)[number];

export const auditEventLabels: Record<AuditEvent, { label: Text; tone: Tone }> = {
  found: { label: { zh: '稽核发现疑点', en: 'Found by the audit' }, tone: 'warning' },
  updated: { label: { zh: '涉及的订单有变化', en: 'Its orders changed' }, tone: 'neutral' },
  lapsed: { label: { zh: '证据已不存在', en: 'Its evidence disappeared' }, tone: 'neutral' },
  returned: {
    label: { zh: '出现新证据，重新核查', en: 'Reopened by new evidence' },
    tone: 'warning',
  },
  cleared: auditStatusLabels.cleared,
  confirmed: auditStatusLabels.confirmed,
  reopened: { label: { zh: '重新核查', en: 'Reopened' }, tone: 'warning' },
  asked: { label: { zh: '要求运营商说明', en: 'The operator was asked' }, tone: 'info' },
};

/** The states from which an official may take each step. */
const auditSteps = {
  cleared: ['open'],
  confirmed: ['open'],
  reopened: ['cleared', 'confirmed'],
  asked: ['open', 'confirmed'],
} satisfies Partial<Record<AuditEvent, AuditStatus[]>>;
export type AuditStep = keyof typeof auditSteps;

export const mayTakeStep = (step: AuditStep, status: AuditStatus): boolean =>
  auditSteps[step].some((from) => from === status);
