import { grades, pointsInAll, type SchemeRules } from '@evcs/domain/assessments';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, nothing, recordId, version } from './base/fields.ts';
import { decimalUpTo } from './base/typed-amount.ts';

const indicatorRule = (highest: number) =>
  z
    .object({
      isOn: z.boolean(),
      points: decimalUpTo(100),
      none: decimalUpTo(highest).describe('No points up to here, in percent'),
      all: decimalUpTo(highest).describe('All points from here, in percent'),
    })
    .refine(({ none, all }) => none < all, {
      path: ['all'],
      params: { zh: '满分线须高于零分线', en: 'The upper bound must be above the lower' },
    })
    .refine(({ isOn, points }) => !isOn || points > 0, {
      path: ['points'],
      params: { zh: '启用的指标须有分值', en: 'An indicator that is on needs points' },
    });

const lowest = decimalUpTo(100, 1);
const falling = z.refine<Record<string, number>>(
  (from) => Object.values(from).every((score, at, all) => score > (all[at + 1] ?? 0)),
  {
    params: {
      zh: '分数线须逐级降低，且高于 0',
      en: 'Each line must be below the last, and above 0',
    },
  },
);

export const schemeRules = z.object({
  indicators: z
    .object({
      availability: indicatorRule(100),
      timelyBills: indicatorRule(100),
      normalCharges: indicatorRule(100),
      utilisation: indicatorRule(1000).describe('Its bounds are in percent of the median'),
      rectification: indicatorRule(100),
      inspection: indicatorRule(100),
    })
    .refine((indicators) => pointsInAll({ indicators }) === 100, {
      params: {
        zh: '启用的指标分值合计须为 100',
        en: 'The points of the indicators that are on must add up to 100',
      },
    }),
  grades: z.object({ A: lowest, B: lowest, C: lowest }).check(falling),
  stars: z.object({ five: lowest, four: lowest, three: lowest, two: lowest }).check(falling),
  bestFileGrade: z.enum(grades),
  leastDays: z.int().min(1).max(366),
  unknownPercent: decimalUpTo(100),
  returnDays: z.int().min(0).max(366),
  timelyHours: z.int().min(1).max(2400),
  normalKwh: decimalUpTo(100),
  findingsPercent: decimalUpTo(100),
  appealDays: z.int().min(1).max(60),
}) satisfies z.ZodType<SchemeRules>;

const schemeFields = { name: z.string().trim().min(1).max(50), ...schemeRules.shape };

const scheme = z.object({
  id: recordId,
  version,
  ...schemeFields,
  isDefault: z.boolean(),
  mayEdit: z.boolean().describe("The caller may run assessments, and its scope holds the scheme's"),
});
export type Scheme = z.output<typeof scheme>;

export const listSchemes = endpoint({
  method: 'GET',
  path: '/assessment-schemes',
  summary: "The province's schemes, and those of the caller's regions. The default comes first",
  access: 'assessment:read',
  audiences: ['operations', 'government'],
  input: nothing,
  output: z.array(scheme),
});

export const createScheme = endpoint({
  method: 'POST',
  path: '/assessment-schemes',
  summary: "Add a scheme for the caller's scope",
  action: { zh: '新增考核方案', en: 'Add an assessment scheme' },
  access: 'assessment:run',
  input: z.object(schemeFields),
  output: byId,
});

export const updateScheme = endpoint({
  method: 'PUT',
  path: '/assessment-schemes/{id}',
  summary: 'Change a scheme. An assessment keeps the rules by which it was computed',
  action: { zh: '修改考核方案', en: 'Change an assessment scheme' },
  access: 'assessment:run',
  input: byId.extend({ ...schemeFields, version }),
  output: nothing,
});

export const removeScheme = endpoint({
  method: 'DELETE',
  path: '/assessment-schemes/{id}',
  summary: 'Remove a scheme other than the default. Its assessments stay',
  action: { zh: '删除考核方案', en: 'Remove an assessment scheme' },
  access: 'assessment:run',
  input: byId,
  output: nothing,
});

export const schemeLabels = {
  scheme: { zh: '考核方案', en: 'Scheme' },
  defaultName: { zh: '默认方案', en: 'Default scheme' },
  rules: { zh: '考核规则', en: 'Rules of the scheme' },
  indicator: { zh: '考核指标', en: 'Indicator' },
  fullPoints: { zh: '分值', en: 'Full points' },
  none: { zh: '零分线', en: 'No points up to' },
  all: { zh: '满分线', en: 'All points from' },
  grades: { zh: '等级分数线', en: 'Lowest score of each grade' },
  stars: { zh: '星级分数线', en: 'Lowest score for stars' },
  bestFileGrade: { zh: '仅文件报送的最高等级', en: 'Best grade with files only' },
} satisfies Labels;

/** The scheme's plain numbers, for its form, its page and the workbook. */
export const schemeSettings = [
  {
    key: 'leastDays',
    unit: 'days',
    label: { zh: '参评须在运至少', en: 'Scored if in service for' },
  },
  {
    key: 'unknownPercent',
    unit: '%',
    label: { zh: '状态未知时间的容许比例', en: 'Unknown time allowed' },
  },
  {
    key: 'returnDays',
    unit: 'days',
    label: { zh: '带故障停运后多久内恢复仍计故障', en: 'Dropped while down, and back within' },
  },
  { key: 'timelyHours', unit: 'h', label: { zh: '账单及时的时限', en: 'A bill is timely within' } },
  {
    key: 'normalKwh',
    unit: 'kWh',
    label: { zh: '正常充电的最低电量', en: 'A normal charge has at least' },
  },
  {
    key: 'findingsPercent',
    unit: '%',
    label: { zh: '稽核确认电量超过此比例即为 D', en: 'Grade D with confirmed findings over' },
  },
  { key: 'appealDays', unit: 'workingDays', label: { zh: '申诉期', en: 'Time to appeal' } },
] as const;
