import type { Grade } from './assessments.ts';
import type { Tone } from './enums.ts';
import type { Text } from './text.ts';

const badge = (zh: string, en: string, tone: Tone) => ({ label: { zh, en }, tone });
type Badge = ReturnType<typeof badge>;

export const grantKinds = ['operating', 'construction'] as const;
export type GrantKind = (typeof grantKinds)[number];

export const grantKindLabels: Record<GrantKind, Text> = {
  operating: { zh: '运营补贴', en: 'Operating grant' },
  construction: { zh: '建设补贴', en: 'Construction grant' },
};

export const programmeStatuses = ['draft', 'open', 'publicised', 'approved', 'paid'] as const;
export type ProgrammeStatus = (typeof programmeStatuses)[number];

export const programmeStatusLabels: Record<ProgrammeStatus, Badge> = {
  draft: badge('草稿', 'Draft', 'neutral'),
  open: badge('申报审核中', 'Open to claims', 'info'),
  publicised: badge('公示', 'On public notice', 'warning'),
  approved: badge('已批准', 'Approved', 'success'),
  paid: badge('已拨付', 'Paid out', 'success'),
};

export const isApproved = ({ status }: { status: ProgrammeStatus }): boolean =>
  status === 'approved' || status === 'paid';

export const claimStatuses = [
  'unsubmitted',
  'submitted',
  'reviewed',
  'returned',
  'rejected',
] as const;
export type ClaimStatus = (typeof claimStatuses)[number];

export const claimStatusLabels: Record<ClaimStatus, Badge> = {
  unsubmitted: badge('待申报', 'Not yet submitted', 'neutral'),
  submitted: badge('已申报', 'Submitted', 'warning'),
  reviewed: badge('已审核', 'Reviewed', 'success'),
  returned: badge('退回', 'Returned', 'info'),
  rejected: badge('驳回', 'Claim rejected', 'danger'),
};

/** Why a station that could earn gets nothing. */
export const exclusions = ['cameLate', 'leftOut', 'struck', 'unclaimed', 'rejected'] as const;
export type Exclusion = (typeof exclusions)[number];

export const awardCauses = ['noPower', 'noEnergy', 'grade', 'noPile', ...exclusions] as const;
export type AwardCause = (typeof awardCauses)[number];

const noPower = { zh: '额定功率未知', en: 'Its power is not known' };
const cameLate = { zh: '申报截止后才登记', en: 'Registered after the window closed' };

export const awardCauseLabels: Record<AwardCause, Text> = {
  noPower,
  noEnergy: { zh: '没有可补贴电量', en: 'No eligible energy' },
  grade: { zh: '考核等级系数为 0', en: 'Its grade factor is 0' },
  noPile: { zh: '没有符合条件的充电桩', en: 'No eligible pile' },
  cameLate,
  leftOut: { zh: '运营商不申报此站', en: 'Left out by its operator' },
  struck: { zh: '审核剔除', en: 'Struck out in review' },
  unclaimed: { zh: '未申报', en: 'Not claimed' },
  rejected: { zh: '申报被驳回', en: 'Its claim was rejected' },
};

export const pileCauses = [
  'dateNotStated',
  'noPower',
  'noType',
  'granted',
  'cameLate',
  'refused',
  'unconfirmed',
] as const;
export type PileCause = (typeof pileCauses)[number];

export const pileCauseLabels: Record<PileCause, Text> = {
  dateNotStated: { zh: '未申明投运日期', en: 'No in-service date was stated' },
  noPower,
  noType: { zh: '未登记为直流或交流桩', en: 'Not registered as DC or AC' },
  granted: { zh: '已获得过建设补贴', en: 'It has had its grant' },
  cameLate,
  refused: { zh: '审核不予认定', en: 'Refused in review' },
  unconfirmed: { zh: '投运日期未经审核确认', en: 'Its date was not confirmed in review' },
};

/** What a reviewer should look at. The gravest come first. */
export const grantDoubts = [
  'paidAlready',
  'openFinding',
  'repeatedSerial',
  'replacement',
  'outOfService',
  'meterFar',
  'powerRaised',
  'unconfirmedDate',
] as const;
export type GrantDoubt = (typeof grantDoubts)[number];

export const grantDoubtLabels: Record<GrantDoubt, Text> = {
  paidAlready: { zh: '部分日期已获其他项目补贴', en: 'Days paid by another programme' },
  openFinding: { zh: '有未处理的稽核疑点', en: 'An open finding' },
  repeatedSerial: { zh: '出厂编号重复', en: 'A repeated serial number' },
  replacement: { zh: '疑似以新换旧', en: 'It may replace a dropped pile' },
  outOfService: { zh: '现已不在运', en: 'No longer in service' },
  meterFar: { zh: '电表读数与账单相差较大', en: 'The meter is far from the bills' },
  powerRaised: { zh: '功率曾调高或补填', en: 'Power was raised or filled in' },
  unconfirmedDate: { zh: '投运日期待确认', en: 'A date to confirm' },
};

/** What comes off an award, in the order in which it does. */
export const cutKinds = [
  'refunds',
  'findings',
  'noPile',
  'meter',
  'cap',
  'grade',
  'piles',
  'claim',
  'budget',
] as const;
export type CutKind = (typeof cutKinds)[number];

export const cutLabels: Record<CutKind, Text> = {
  refunds: { zh: '全额退款订单', en: 'Fully refunded orders' },
  findings: { zh: '稽核疑点订单', en: 'Orders under findings' },
  noPile: { zh: '未对应充电桩的电量', en: 'Energy on no known pile' },
  meter: { zh: '高于电表读数的部分', en: 'Above the meter reading' },
  cap: { zh: '超过封顶电量的部分', en: 'Above the cap' },
  grade: { zh: '考核等级系数', en: 'The grade factor' },
  piles: { zh: '不符合条件的充电桩', en: 'Piles that are not eligible' },
  claim: { zh: '未申报或未通过审核', en: 'Not claimed, or not passed' },
  budget: { zh: '按预算等比例核减', en: 'Shrunk to the budget' },
};

/** How an order counts. Its place in this list is stored, so a new one goes at the end. */
export const orderStandings = ['counted', 'refunds', 'findings', 'noPile'] as const;
export type OrderStanding = (typeof orderStandings)[number];

export const orderStandingLabels: Record<OrderStanding, Badge> = {
  counted: badge('计入', 'Counted', 'success'),
  refunds: badge('全额退款', 'Fully refunded', 'neutral'),
  findings: badge('涉及稽核疑点', 'Under a finding', 'danger'),
  noPile: badge('未对应充电桩', 'On no known pile', 'warning'),
};

export const grantEvents = [
  'drafted',
  'edited',
  'opened',
  'submitted',
  'reviewed',
  'returned',
  'rejected',
  'struck',
  'restored',
  'dateConfirmed',
  'dateRefused',
  'publicised',
  'restarted',
  'approved',
  'paymentCorrected',
  'paid',
  'recovered',
] as const;
export type GrantEvent = (typeof grantEvents)[number];

export const grantEventLabels: Record<GrantEvent, Text> = {
  drafted: { zh: '起草项目', en: 'Drafted' },
  edited: { zh: '修改项目', en: 'Edited' },
  opened: { zh: '开放申报', en: 'Opened to claims' },
  submitted: { zh: '提交申报', en: 'Claim submitted' },
  reviewed: { zh: '审核通过', en: 'Passed in review' },
  returned: { zh: '退回申报', en: 'Claim returned' },
  rejected: { zh: '驳回申报', en: 'Claim rejected' },
  struck: { zh: '剔除充电站', en: 'Station struck out' },
  restored: { zh: '恢复充电站', en: 'Station restored' },
  dateConfirmed: { zh: '确认投运日期', en: 'In-service date confirmed' },
  dateRefused: { zh: '不予认定充电桩', en: 'Pile refused' },
  publicised: { zh: '开始公示', en: 'Publicised' },
  restarted: { zh: '金额变化，重新公示', en: 'An amount changed, and the publicity restarted' },
  approved: { zh: '批准', en: 'Approved' },
  paymentCorrected: { zh: '更正拨付凭证', en: 'Payment corrected' },
  paid: { zh: '全部拨付完毕', en: 'All awards paid' },
  recovered: { zh: '追回补贴', en: 'Grant recovered' },
};

export type GradeFactors = Record<Grade | 'ungraded', number>;

/** These are examples, and no province's policy. */
export const standardTerms = {
  rate: '0.10',
  capHours: 1500,
  factors: { A: 100, B: 80, C: 50, D: 0, ungraded: 0 } satisfies GradeFactors,
  provincePercent: 50,
  publicityDays: 7,
  meterPercent: 20,
  recoveryYears: 3,
  recoveryPercent: 50,
};
