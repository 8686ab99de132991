import type { Tone } from './enums/enumeration.ts';
import type { Text } from './text.ts';

export const noticeStatuses = [
  'draft',
  'issued',
  'acknowledged',
  'replied',
  'closed',
  'withdrawn',
] as const;
export type NoticeStatus = (typeof noticeStatuses)[number];

export const noticeStatusLabels: Record<NoticeStatus, { label: Text; tone: Tone }> = {
  draft: { label: { zh: '待下发', en: 'Draft' }, tone: 'neutral' },
  issued: { label: { zh: '待签收', en: 'To acknowledge' }, tone: 'warning' },
  acknowledged: { label: { zh: '整改中', en: 'Being mended' }, tone: 'info' },
  replied: { label: { zh: '待复核', en: 'To review' }, tone: 'warning' },
  closed: { label: { zh: '已销号', en: 'Closed' }, tone: 'success' },
  withdrawn: { label: { zh: '已撤销', en: 'Withdrawn' }, tone: 'neutral' },
};

export const noticeCauses = [
  'longOffline',
  'zeroEnergy',
  'lowAvailability',
  'silentFeed',
  'dataAudit',
  'inspection',
  'complaint',
] as const;
export type NoticeCause = (typeof noticeCauses)[number];

export const noticeCauseLabels: Record<NoticeCause, Text> = {
  longOffline: { zh: '长期离线', en: 'Long offline' },
  zeroEnergy: { zh: '长期零电量', en: 'Zero energy' },
  lowAvailability: { zh: '可用率偏低', en: 'Low availability' },
  silentFeed: { zh: '数据中断', en: 'Silent feed' },
  dataAudit: { zh: '数据稽核', en: 'Data audit' },
  inspection: { zh: '现场检查', en: 'Inspection' },
  complaint: { zh: '投诉举报', en: 'Complaint' },
};

/** What the nightly drafts demand, and what an official starts from. */
export const standardDemands = {
  longOffline: {
    zh: '请查明所列充电枪离线或故障的原因，尽快修复并恢复对外服务，报送原因、处理措施和现场照片。',
    en: 'Find why the listed connectors are offline or faulty, and return them to service. Report the cause and the repair, with photographs.',
  },
  zeroEnergy: {
    zh: '请核查所列充电枪能否正常充电、车位是否被占用、订单是否漏报，排除问题后报送核查结果和现场照片。',
    en: 'Check that the listed connectors can charge, that their bays are free and that their orders are sent. Report what you found and mended, with photographs.',
  },
  lowAvailability: {
    zh: '请全面排查本站设备和网络，消除反复离线和故障，报送原因分析和运维改进措施。',
    en: 'Inspect the station’s equipment and network, and end the repeated outages. Report their causes and how maintenance will improve.',
  },
  silentFeed: {
    zh: '请立即恢复向平台报送设备状态，补传中断期间的订单，并报送中断原因。',
    en: 'Resume sending statuses at once, send the orders of the gap, and report its cause.',
  },
} satisfies Partial<Record<NoticeCause, Text>>;

export const noticeSteps = [
  'issue',
  'acknowledge',
  'askExtension',
  'grantExtension',
  'refuseExtension',
  'reply',
  'return',
  'close',
  'withdraw',
] as const;
export type NoticeStep = (typeof noticeSteps)[number];

export const extensionStates = ['asked', 'granted', 'refused'] as const;
export type ExtensionState = (typeof extensionStates)[number];

interface StepRule {
  from: readonly NoticeStatus[];
  /** Without it, the state stays as it is. */
  to?: NoticeStatus;
  /** What must have become of the one request for more time. Null is that none was made. */
  extension?: ExtensionState | null;
  /** The step's name on the timeline. */
  label: Text;
  tone: Tone;
}

export const stepRules: Record<NoticeStep, StepRule> = {
  issue: { from: ['draft'], to: 'issued', label: { zh: '下发', en: 'Issued' }, tone: 'info' },
  acknowledge: {
    from: ['issued'],
    to: 'acknowledged',
    label: { zh: '签收', en: 'Acknowledged' },
    tone: 'info',
  },
  askExtension: {
    from: ['acknowledged'],
    extension: null,
    label: { zh: '申请延期', en: 'Asked for more time' },
    tone: 'warning',
  },
  grantExtension: {
    from: ['acknowledged', 'replied'],
    extension: 'asked',
    label: { zh: '同意延期', en: 'More time granted' },
    tone: 'info',
  },
  refuseExtension: {
    from: ['acknowledged', 'replied'],
    extension: 'asked',
    label: { zh: '不同意延期', en: 'More time refused' },
    tone: 'danger',
  },
  reply: {
    from: ['issued', 'acknowledged'],
    to: 'replied',
    label: { zh: '提交整改答复', en: 'Replied' },
    tone: 'info',
  },
  return: {
    from: ['replied'],
    to: 'acknowledged',
    label: { zh: '退回', en: 'Returned' },
    tone: 'danger',
  },
  close: { from: ['replied'], to: 'closed', label: { zh: '销号', en: 'Closed' }, tone: 'success' },
  withdraw: {
    from: ['draft', 'issued', 'acknowledged', 'replied'],
    to: 'withdrawn',
    label: { zh: '撤销', en: 'Withdrawn' },
    tone: 'neutral',
  },
};

export function canTake(
  step: NoticeStep,
  notice: { status: NoticeStatus; extension: ExtensionState | null },
): boolean {
  const { from, extension = notice.extension } = stepRules[step];
  return from.includes(notice.status) && extension === notice.extension;
}

/** What the platform finds of one connector, or of a feed. Only `mended` passes. */
export const repairStates = ['mended', 'holding', 'noOrder', 'down', 'unknown', 'dropped'] as const;
export type RepairState = (typeof repairStates)[number];

export const repairStateLabels: Record<RepairState, { label: Text; tone: Tone }> = {
  mended: { label: { zh: '已修复', en: 'Mended' }, tone: 'success' },
  holding: { label: { zh: '已恢复，观察中', en: 'Up, not yet for long enough' }, tone: 'info' },
  noOrder: { label: { zh: '尚无充电订单', en: 'No order yet' }, tone: 'warning' },
  down: { label: { zh: '仍未恢复', en: 'Still down' }, tone: 'danger' },
  unknown: { label: { zh: '状态未知', en: 'Status unknown' }, tone: 'warning' },
  dropped: { label: { zh: '已停运，不算修复', en: 'Dropped, which is no repair' }, tone: 'danger' },
};

interface Evidenced {
  cause: NoticeCause;
  evidence: {
    connectors: number;
    days: number | null;
    month: string | null;
    availability: number | null;
  };
}

/** A notice's evidence in one line, for its list, its export and its print. */
export function describeEvidence({ cause, evidence }: Evidenced): Text | undefined {
  const { connectors, days, month, availability } = evidence;
  const many = {
    zh: `${connectors} 个充电枪`,
    en: connectors === 1 ? '1 connector' : `${connectors} connectors`,
  };
  const span = days === 1 ? '1 day' : `${days} days`;
  if (month && availability !== null) {
    // It is rounded down, so that a figure just under the bound never reads as the bound.
    const percent = `${Math.floor(Math.round(availability * 10_000) / 10) / 10}%`;
    return {
      zh: `${month.slice(0, 4)}年${Number(month.slice(5))}月可用率 ${percent}`,
      en: `${percent} available in ${month}`,
    };
  }
  if (!days) return connectors > 0 ? { zh: `涉及 ${many.zh}`, en: many.en } : undefined;
  if (cause === 'silentFeed')
    return { zh: `已 ${days} 天未报送设备状态`, en: `No status for ${span}` };
  return cause === 'zeroEnergy'
    ? { zh: `${many.zh}无充电量，最长 ${days} 天`, en: `${many.en} unused, up to ${span}` }
    : { zh: `${many.zh}离线或故障，最长 ${days} 天`, en: `${many.en} down, up to ${span}` };
}
