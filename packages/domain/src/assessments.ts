import type { Tone } from './enums.ts';
import type { Text } from './text.ts';

export const indicatorKeys = [
  'availability',
  'timelyBills',
  'normalCharges',
  'utilisation',
  'rectification',
  'inspection',
] as const;
export type IndicatorKey = (typeof indicatorKeys)[number];

export const indicatorLabels: Record<IndicatorKey, Text> = {
  availability: { zh: '可用率', en: 'Availability' },
  timelyBills: { zh: '账单及时率', en: 'Timely bills' },
  normalCharges: { zh: '正常充电率', en: 'Normal charges' },
  utilisation: { zh: '时间利用率', en: 'Time utilisation' },
  rectification: { zh: '按期整改率', en: 'Rectification on time' },
  inspection: { zh: '现场检查', en: 'Inspection' },
};

/** What an operator can do about each indicator. */
export const remedyLabels: Record<IndicatorKey, Text> = {
  availability: {
    zh: '修复离线和故障的充电枪，并保持状态上报不中断',
    en: 'Mend offline and faulty connectors, and keep sending their statuses',
  },
  timelyBills: { zh: '充电结束后及时推送账单', en: 'Send each bill as soon as its charge ends' },
  normalCharges: {
    zh: '排查因充电桩故障中止或几乎没有电量的订单',
    en: 'Look into charges that a fault stopped, or that gave almost no energy',
  },
  utilisation: {
    zh: '提高利用率偏低站点的充电时长',
    en: 'Bring more charging to the stations that stand idle',
  },
  rectification: { zh: '在限期内完成整改并答复', en: 'Mend and reply before each notice is due' },
  inspection: { zh: '整改现场检查发现的问题', en: 'Mend what the inspectors found' },
};

export const grades = ['A', 'B', 'C', 'D'] as const;
export type Grade = (typeof grades)[number];

export const gradeTones: Record<Grade, Tone> = {
  A: 'success',
  B: 'info',
  C: 'warning',
  D: 'danger',
};

/** These are literal colours, because a map's canvas cannot read the theme's variables. */
export const gradeColours: Record<Grade, string> = {
  A: '#1fb574',
  B: '#3b8cff',
  C: '#f2a626',
  D: '#f0484f',
};

/** The platform itself keeps the one `provisional` assessment, which is the running quarter's. */
export const assessmentStatuses = [
  'computing',
  'trial',
  'published',
  'final',
  'provisional',
] as const;
export type AssessmentStatus = (typeof assessmentStatuses)[number];

export const assessmentStatusLabels: Record<AssessmentStatus, { label: Text; tone: Tone }> = {
  computing: { label: { zh: '计算中', en: 'Computing' }, tone: 'neutral' },
  trial: { label: { zh: '试算', en: 'Trial' }, tone: 'info' },
  published: { label: { zh: '公示', en: 'On public notice' }, tone: 'warning' },
  final: { label: { zh: '定稿', en: 'Final' }, tone: 'success' },
  provisional: { label: { zh: '暂定', en: 'Provisional' }, tone: 'neutral' },
};

export const leftOutCauses = ['notPublic', 'tooFewDays', 'noIndicator'] as const;
export type LeftOutCause = (typeof leftOutCauses)[number];

export const leftOutLabels: Record<LeftOutCause, Text> = {
  notPublic: { zh: '未登记为公共充电站', en: 'Not registered as public' },
  tooFewDays: { zh: '本期在运天数不足', en: 'Too few days in service' },
  noIndicator: { zh: '没有适用的指标', en: 'No indicator applies' },
};

export const gradeLimits = ['files', 'findings'] as const;
export type GradeLimit = (typeof gradeLimits)[number];

export const gradeLimitLabels: Record<GradeLimit, Text> = {
  files: { zh: '仅文件报送', en: 'Files only' },
  findings: { zh: '稽核确认问题', en: 'Confirmed findings' },
};

export const appealStatuses = ['waiting', 'upheld', 'rejected'] as const;
export type AppealStatus = (typeof appealStatuses)[number];

export const appealStatusLabels: Record<AppealStatus, { label: Text; tone: Tone }> = {
  waiting: { label: { zh: '待裁定', en: 'Awaiting a decision' }, tone: 'warning' },
  upheld: { label: { zh: '申诉成立', en: 'Upheld' }, tone: 'success' },
  rejected: { label: { zh: '申诉不成立', en: 'Not upheld' }, tone: 'neutral' },
};

/** The bounds are in percent. Those of utilisation are percent of the median, and those of inspection are marks. */
interface IndicatorRule {
  isOn: boolean;
  points: number;
  none: number;
  all: number;
}

/** What a scheme holds. An assessment stores a copy, so a field that is added later must be optional. */
export interface SchemeRules {
  indicators: Record<IndicatorKey, IndicatorRule>;
  /** The lowest score of each grade. */
  grades: Record<Exclude<Grade, 'D'>, number>;
  /** The lowest score for each number of stars. */
  stars: Record<'five' | 'four' | 'three' | 'two', number>;
  bestFileGrade: Grade;
  leastDays: number;
  unknownPercent: number;
  returnDays: number;
  timelyHours: number;
  normalKwh: number;
  findingsPercent: number;
  appealDays: number;
}

const indicator = (points: number, none: number, all: number) => ({
  isOn: true,
  points,
  none,
  all,
});

/** These are examples, and no province's policy. */
export const standardRules: SchemeRules = {
  indicators: {
    availability: indicator(30, 85, 98),
    timelyBills: indicator(20, 80, 99),
    normalCharges: indicator(10, 85, 98),
    utilisation: indicator(15, 0, 100),
    rectification: indicator(15, 50, 100),
    inspection: indicator(10, 0, 100),
  },
  grades: { A: 90, B: 80, C: 60 },
  stars: { five: 90, four: 80, three: 70, two: 60 },
  bestFileGrade: 'B',
  leastDays: 30,
  unknownPercent: 5,
  returnDays: 90,
  timelyHours: 24,
  normalKwh: 0.5,
  findingsPercent: 5,
  appealDays: 5,
};

export const pointsInAll = ({ indicators }: Pick<SchemeRules, 'indicators'>): number =>
  Object.values(indicators).reduce(
    (sum, { isOn, points }) => sum + (isOn ? Math.round(points * 100) : 0),
    0,
  ) / 100;

/** 2026年第一季度, or Q1 2026. */
export function assessedPeriodName(period: string): Text {
  const [year = '', quarter] = period.split('-Q');
  return quarter
    ? { zh: `${year}年第${'一二三四'[Number(quarter) - 1]}季度`, en: `Q${quarter} ${year}` }
    : { zh: `${year}年度`, en: year };
}
