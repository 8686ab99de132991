import {
  appealStatuses,
  assessmentStatuses,
  gradeLimits,
  grades,
  indicatorKeys,
  leftOutCauses,
} from '@evcs/domain/assessments';
import type { IndicatorResult, StationFacts } from '@evcs/domain/scoring';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { schemeRules } from './assessment-schemes.ts';
import { attachment, attachmentIds } from './attachments.ts';
import { endpoint } from './base/endpoint.ts';
import { exportTypes } from './base/export.ts';
import {
  byId,
  day,
  freeText,
  instant,
  namedRecord,
  nothing,
  operatorId,
  reason,
  recordId,
  stationRef,
  version,
  whereFilters,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { tableImport } from './table-imports.ts';
import { decimalUpTo } from './base/typed-amount.ts';

const period = z
  .string()
  .refine((text) => /^20\d\d(-Q[1-4])?$/.test(text), {
    params: {
      zh: '考核期须为季度或年度，如 2026-Q1 或 2026',
      en: 'The period is a quarter or a year, as 2026-Q1 or 2026',
    },
  })
  .describe('`2026-Q1` or `2026`');
const status = z.enum(assessmentStatuses);
const grade = z.enum(grades);
const indicatorKey = z.enum(indicatorKeys);
const score = z.number().describe('Out of 100, with one decimal');
const standing = z.object({ score, grade });
const gradeCounts = { A: z.int(), B: z.int(), C: z.int(), D: z.int() };
const access = 'assessment:read';

const assessment = z.object({
  id: recordId,
  version,
  period: z.string(),
  status,
  name: z.string(),
  scopeName: z.string(),
  schemeName: z.string(),
  createdBy: z.string().nullable(),
  computedAt: instant.nullable(),
  publishedAt: instant.nullable(),
  appealUntil: day.nullable().describe('The last day on which operators may appeal'),
  finalisedAt: instant.nullable(),
});
export type Assessment = z.output<typeof assessment>;

export const listAssessments = endpoint({
  method: 'GET',
  path: '/assessments',
  summary: 'List assessments. A trial is seen only by officials whose scope holds all of it',
  access,
  input: listInput(['period', 'computedAt'], {
    period: period.optional(),
    status: status.optional(),
    waiting: z
      .enum(['appeal', 'finalise'])
      .optional()
      .describe('Only those that are open to appeal, or ready for the caller to make final'),
  }),
  output: pageOf(assessment),
});

const assessmentDetail = assessment.extend({
  from: day,
  to: day,
  progress: z.number().nullable().describe('From 0 to 1, while a computation waits or runs'),
  hasFailed: z.boolean().describe('The last computation failed'),
  rules: schemeRules,
  medians: z
    .object({ dc: z.number().nullable(), ac: z.number().nullable() })
    .describe("The province's median time utilisation of each class"),
  mayRun: z.boolean().describe('The caller may take its steps'),
  isOver: z.boolean().describe('Its period has ended'),
  outdated: z
    .enum(['period', 'marks'])
    .nullable()
    .describe('A trial was computed before its period ended, or before marks changed'),
  isOpenToAppeal: z.boolean(),
  waitingAppeals: z.int(),
  publishedBy: z.string().nullable(),
  finalisedBy: z.string().nullable(),
  /** Why it was made final before the time to appeal had ended. */
  earlyReason: freeText,
  starsSetAt: instant.nullable(),
  comparedAt: instant.nullable().describe('When it was last compared with the present data'),
  differences: z.int().describe('The stations whose score or grade would then have been another'),
  previous: namedRecord.nullable().describe("The last period's published or final assessment"),
});
export type AssessmentDetail = z.output<typeof assessmentDetail>;

export const getAssessment = endpoint({
  method: 'GET',
  path: '/assessments/{id}',
  summary: 'An assessment, with the rules by which it was computed',
  access,
  input: byId,
  output: assessmentDetail,
});

export const createAssessment = endpoint({
  method: 'POST',
  path: '/assessments',
  summary: "Start a trial for the caller's scope. It is `computing` until it is `trial`",
  action: { zh: '发起考核试算', en: 'Start a trial assessment' },
  access: 'assessment:run',
  input: z.object({ period, scheme: recordId.optional().describe('By default, the default one') }),
  output: z.object({ id: recordId, status }),
});

const step = <Fields extends z.ZodRawShape>(
  name: string,
  summary: string,
  action: Text,
  fields: Fields,
) =>
  endpoint({
    method: 'POST',
    path: `/assessments/{id}/${name}`,
    summary,
    action,
    access: 'assessment:run',
    input: byId.extend(fields),
    output: nothing,
  });

export const computeAssessment = step(
  'compute',
  "Compute a trial again, by its scheme's present rules. A published or final one is only compared with the present data",
  { zh: '重新计算考核', en: 'Compute an assessment again' },
  {},
);
export const publishAssessment = step(
  'publish',
  'Freeze a trial of a period that has ended, and open it to operators',
  { zh: '公示考核结果', en: 'Publish an assessment' },
  { version: version.optional() },
);
export const finaliseAssessment = step(
  'finalise',
  'Make it final, once every appeal is decided',
  { zh: '考核定稿', en: 'Make an assessment final' },
  { reason: reason.optional().describe('Needed while operators may still appeal') },
);

export const removeAssessment = endpoint({
  method: 'DELETE',
  path: '/assessments/{id}',
  summary: 'Remove a trial',
  action: { zh: '删除考核试算', en: 'Remove a trial assessment' },
  access: 'assessment:run',
  input: byId,
  output: nothing,
});

export const setStars = endpoint({
  method: 'POST',
  path: '/assessments/{id}/stars',
  summary: "Set the stars of the stations in the caller's scope from a final assessment",
  action: { zh: '按考核结果评定星级', en: 'Set stars from an assessment' },
  access: 'station:manage',
  input: byId,
  output: z.object({ changed: z.int() }),
});

const against = recordId.optional().describe('Another assessment, to compare with');

const group = z.object({
  id: z.string().describe("An operator's or a city's code"),
  name: z.string(),
  rank: z.int(),
  score: score.describe("The mean of its stations' scores, weighted by connectors"),
  stations: z.int(),
  connectors: z.int(),
  ...gradeCounts,
  otherScore: score.nullable().describe('In the assessment that `against` names'),
});
export type AssessedGroup = z.output<typeof group>;

const summary = z.object({
  score: score.nullable(),
  otherScore: score.nullable(),
  stations: z.int(),
  leftOut: z.int(),
  mostlyUnknown: z
    .int()
    .describe(
      "A trial's scored stations whose status is unknown for over half their time in service",
    ),
  ...gradeCounts,
  operators: z.array(group).describe('An operator gets only itself, with its rank among all'),
  own: group.nullable().describe("The caller's, if it is an operator"),
  operatorCount: z.int(),
  median: score
    .nullable()
    .describe("Of the operators' scores. An operator is not told that of fewer than three"),
  cities: z.array(group),
});
export type AssessmentSummary = z.output<typeof summary>;

export const getAssessmentSummary = endpoint({
  method: 'GET',
  path: '/assessments/{id}/summary',
  summary: "The spread of grades and the rankings, within the caller's scope",
  access,
  input: byId.extend({ against }),
  output: summary,
});

export const getRemedies = endpoint({
  method: 'GET',
  path: '/assessments/{id}/remedies',
  summary: 'What the mean score would gain with all the points of each indicator, the most first',
  access,
  input: byId.extend(whereFilters),
  output: z.array(z.object({ key: indicatorKey, gain: z.number(), stations: z.int() })),
});

const indicator = z.object({
  key: indicatorKey,
  value: z.number().nullable().describe('A share, as 0.25. For inspection, the mark'),
  none: z.number(),
  all: z.number(),
  points: z.number().nullable().describe('Shown with three decimals. Null where it is left out'),
  fullPoints: z.number(),
  gain: z.number().describe('What the score would gain with all of its points'),
  isSetByAppeal: z.boolean(),
}) satisfies z.ZodType<IndicatorResult>;

const stationScore = z.object({
  id: recordId,
  ...stationRef,
  days: z.int(),
  connectors: z.int(),
  leftOut: z.enum(leftOutCauses).nullable(),
  score: score.nullable(),
  grade: grade.nullable(),
  limitedBy: z.enum(gradeLimits).nullable(),
  isFileOnly: z.boolean(),
  indicators: z.array(indicator),
});
export type StationScore = z.output<typeof stationScore>;

const listedScore = stationScore.extend({
  other: standing.nullable().describe('In the assessment that `against` names'),
  latest: standing.nullable().describe('By later data, where that differs'),
});
export type ListedScore = z.output<typeof listedScore>;

export const listAssessedStations = endpoint({
  method: 'GET',
  path: '/assessments/{id}/stations',
  summary: "List an assessment's scores, the worst first. `q` searches the station's name and code",
  access,
  input: listInput(['score', 'connectors', 'stationId'], {
    id: recordId,
    ...whereFilters,
    grade: grade.optional(),
    against,
    view: z
      .enum(['leftOut', 'rose', 'fell', 'moved', 'differs'])
      .optional()
      .describe(
        'Those left out; those whose grade is not as in `against`; those that later data would change',
      ),
    lost: indicatorKey.optional().describe('Only those that lost points on this indicator'),
  }),
  output: pageOf(listedScore),
});

export const getPublicList = endpoint({
  method: 'GET',
  path: '/assessments/{id}/list',
  summary: 'Every scored station, by city and from the best, for the printed list',
  access,
  input: byId.extend({ cityCode: whereFilters.cityCode }),
  output: z.array(
    z.object({
      id: recordId,
      name: z.string(),
      operatorName: z.string(),
      cityName: z.string().nullable(),
      ...standing.shape,
      isFileOnly: z.boolean(),
      limitedBy: z.enum(gradeLimits).nullable(),
    }),
  ),
});

export const getAssessmentWorkbook = endpoint({
  method: 'GET',
  path: '/assessments/{id}/workbook',
  summary: 'The rules, inputs, scores and appeals, with formulas that recompute each score',
  access,
  input: byId,
  output: z.unknown(),
  streams: [exportTypes.xlsx],
});

const scoreInTime = stationScore.extend({ assessment });
export type ScoreInTime = z.output<typeof scoreInTime>;

export const listScores = endpoint({
  method: 'GET',
  path: '/assessment-scores',
  summary: "List stations' scores in all assessments but trials, the latest period first",
  access,
  input: listInput(['period'], { station: recordId.optional().describe("A station's `id`") }),
  output: pageOf(scoreInTime),
});

export const listOperatorScores = endpoint({
  method: 'GET',
  path: '/operator-scores',
  summary:
    "An operator's scores in its latest twelve assessments but trials, within the caller's scope",
  access,
  input: z.object({ operatorId: operatorId.optional().describe("By default, the caller's own") }),
  output: z.array(z.object({ assessment, score, stations: z.int(), ...gradeCounts })),
});

export const getStationGrades = endpoint({
  method: 'GET',
  path: '/map/grades',
  summary: "The stations' `id`s by grade, in the latest period that has been published",
  access,
  input: nothing,
  output: z.object({ period: z.string().nullable(), stations: z.record(grade, z.array(recordId)) }),
});

const appeal = z.object({
  id: recordId,
  assessment: namedRecord,
  score: recordId.describe("The score's `id`"),
  ...stationRef,
  indicator: indicatorKey,
  status: z.enum(appealStatuses),
  text: freeText,
  filedBy: z.string(),
  filedAt: instant,
  decidedBy: z.string().nullable(),
  decidedAt: instant.nullable(),
  reason: freeText,
  percent: z.number().nullable().describe('The value that it set'),
  before: standing.nullable(),
  after: standing.nullable(),
});
export type Appeal = z.output<typeof appeal>;

const facts = z.object({
  serviceSeconds: z.number(),
  absentSeconds: z.number().describe('Dropped while down, until it came back'),
  knownSeconds: z.number(),
  upSeconds: z.number(),
  chargingSeconds: z.number(),
  hasDc: z.boolean(),
  isFileOnly: z.boolean(),
  orders: z.int(),
  timelyOrders: z.int(),
  normalOrders: z.int(),
  energyWh: z.number(),
  confirmedWh: z.number(),
  noticesDue: z.int(),
  noticesOnTime: z.int(),
  marks: z.int(),
  markSum: z.int().describe('In hundredths'),
}) satisfies z.ZodType<StationFacts>;

const scoreDetail = scoreInTime.extend({
  from: day,
  to: day,
  rules: schemeRules,
  facts: facts.describe('The inputs as they stood. Times are connector-seconds'),
  median: z.number().describe("The median time utilisation of the station's class"),
  isOpenToAppeal: z.boolean(),
  appeals: z.array(appeal.extend({ attachments: z.array(attachment) })),
  latest: standing
    .extend({ indicators: z.array(indicator) })
    .nullable()
    .describe('What the present data give for a published or final score, where that differs'),
});
export type ScoreDetail = z.output<typeof scoreDetail>;

export const getScore = endpoint({
  method: 'GET',
  path: '/assessment-scores/{id}',
  summary: 'A score, with its inputs and its appeals',
  access,
  input: byId,
  output: scoreDetail,
});

export const fileAppeal = endpoint({
  method: 'POST',
  path: '/assessment-scores/{id}/appeals',
  summary: 'Appeal against one indicator of a published score, once',
  action: { zh: '提出考核申诉', en: 'Appeal against a score' },
  access: 'assessment:appeal',
  input: byId.extend({
    indicator: indicatorKey,
    text: z.string().trim().min(1).max(2000),
    attachments: attachmentIds,
  }),
  output: byId,
});

export const listAppeals = endpoint({
  method: 'GET',
  path: '/appeals',
  summary: "List appeals. `q` searches the station's name and code",
  access,
  input: listInput(['filedAt'], {
    ...whereFilters,
    status: z.enum(appealStatuses).optional(),
    assessment: recordId.optional(),
  }),
  output: pageOf(appeal),
});

const decision = { id: recordId, reason: z.string().trim().min(1).max(1000) };

export const upholdAppeal = endpoint({
  method: 'POST',
  path: '/appeals/{id}/uphold',
  summary: "Set the indicator's value, and score the station again",
  action: { zh: '裁定申诉成立', en: 'Uphold an appeal' },
  access: 'assessment:decide',
  input: z.object({
    ...decision,
    percent: decimalUpTo(100).describe('The value in percent. For inspection, the mark'),
  }),
  output: standing,
});

export const rejectAppeal = endpoint({
  method: 'POST',
  path: '/appeals/{id}/reject',
  summary: 'Leave the score as it is',
  action: { zh: '裁定申诉不成立', en: 'Reject an appeal' },
  access: 'assessment:decide',
  input: z.object(decision),
  output: nothing,
});

const inspectionMark = z.object({
  id: recordId,
  period: z.string(),
  ...stationRef,
  mark: z.number(),
  markedBy: z.string(),
  markedAt: instant,
});
export type InspectionMark = z.output<typeof inspectionMark>;

export const listMarks = endpoint({
  method: 'GET',
  path: '/inspection-marks',
  summary: "List inspection marks. `q` searches the station's name and code",
  access,
  audiences: ['operations', 'government'],
  input: listInput(['period', 'mark', 'markedAt'], { period: period.optional(), ...whereFilters }),
  output: pageOf(inspectionMark),
});

export const saveMark = endpoint({
  method: 'POST',
  path: '/inspection-marks',
  summary: "Set a station's mark for a period",
  action: { zh: '录入检查评分', en: 'Enter an inspection mark' },
  access: 'assessment:run',
  input: z.object({
    period,
    station: recordId.describe("The station's `id`"),
    mark: decimalUpTo(100),
  }),
  output: nothing,
});

export const removeMark = endpoint({
  method: 'DELETE',
  path: '/inspection-marks/{id}',
  summary: 'Remove a mark',
  action: { zh: '删除检查评分', en: 'Remove an inspection mark' },
  access: 'assessment:run',
  input: byId,
  output: nothing,
});

export const assessmentLabels = {
  assessment: { zh: '考核', en: 'Assessment' },
  period: { zh: '考核期', en: 'Period assessed' },
  scope: { zh: '考核范围', en: 'Area assessed' },
  score: { zh: '得分', en: 'Score' },
  grade: { zh: '等级', en: 'Grade' },
  rank: { zh: '名次', en: 'Rank' },
  points: { zh: '指标得分', en: 'Points' },
  value: { zh: '指标值', en: 'Value reached' },
  days: { zh: '在运天数', en: 'Days in service' },
  scored: { zh: '参评充电站', en: 'Stations scored' },
  leftOut: { zh: '未参评原因', en: 'Why it is left out' },
  remark: { zh: '说明', en: 'Remark' },
  otherScore: { zh: '对比得分', en: 'Score compared' },
  otherGrade: { zh: '对比等级', en: 'Grade compared' },
  latestScore: { zh: '按最新数据', en: 'By later data' },
  createdBy: { zh: '发起人', en: 'Started by' },
  computedAt: { zh: '计算时间', en: 'Computed' },
  publishedAt: { zh: '公示时间', en: 'Published on' },
  appealUntil: { zh: '申诉截止', en: 'Appeals until' },
  finalisedAt: { zh: '定稿时间', en: 'Made final' },
  appeal: { zh: '考核申诉', en: 'Appeal' },
  grounds: { zh: '申诉理由', en: 'Grounds' },
  filedBy: { zh: '申诉人', en: 'Appealed by' },
  filedAt: { zh: '申诉时间', en: 'Appealed' },
  decidedBy: { zh: '裁定人', en: 'Decided by' },
  decidedAt: { zh: '裁定时间', en: 'Decided' },
  ruling: { zh: '裁定理由', en: 'Reason for the decision' },
  setValue: { zh: '认定的指标值', en: 'Value set' },
  before: { zh: '原得分', en: 'Score before' },
  after: { zh: '裁定后得分', en: 'Score after' },
  marks: { zh: '现场检查评分', en: 'Inspection marks' },
  mark: { zh: '检查评分', en: 'Mark' },
  markedBy: { zh: '录入人', en: 'Entered by' },
  markedAt: { zh: '录入时间', en: 'Entered' },
} satisfies Labels;

export const marksImport = tableImport(
  '/inspection-marks',
  {
    name: assessmentLabels.marks,
    action: { zh: '导入检查评分', en: 'Import inspection marks' },
    access: 'assessment:run',
  },
  { period },
);
