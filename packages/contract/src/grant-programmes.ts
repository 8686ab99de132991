import {
  cutKinds,
  grantEvents,
  grantKinds,
  programmeStatuses,
  standardTerms,
} from '@evcs/domain/grants';
import { stationType } from '@evcs/domain/enums';
import type { Labels } from '@evcs/domain/text';
import { daysBetween } from '@evcs/domain/time';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { exportOptions, exportTypes } from './base/export.ts';
import {
  byId,
  codeOf,
  day,
  freeText,
  instant,
  kwh,
  nothing,
  rangeInOrder,
  reason,
  recordId,
  regionCode,
  version,
  yuan,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { decimalUpTo, typedDecimal } from './base/typed-amount.ts';

const access = 'grant:read';
const kind = z.enum(grantKinds);
const status = z.enum(programmeStatuses);
const percent = decimalUpTo(100);
const factor = decimalUpTo(200);
const factors = z.object({ A: factor, B: factor, C: factor, D: factor, ungraded: factor });

const maxDays = 3 * 366;
const maxYuanPerKwh = 5;

const programmeFields = {
  name: z.string().trim().min(1).max(100),
  kind,
  from: day,
  to: day,
  budget: typedDecimal('Yuan', 2, 10_000_000_000),
  rate: typedDecimal('Yuan for a kWh, by default 0.10, or for a kW of DC', 4, 10_000).nullish(),
  acRate: typedDecimal('Yuan for a kW of AC, by default `rate`', 4, 10_000, true).nullish(),
  capHours: z
    .int()
    .min(1)
    .max(8760)
    .default(standardTerms.capHours)
    .describe('Hours a year at rated power'),
  regionCodes: z.array(regionCode).max(200).default([]).describe("By default, the caller's scope"),
  stationTypes: z.array(codeOf(stationType)).min(1).max(20).default([stationType.code.public]),
  assessment: recordId.nullish().describe('A final assessment, whose grades then set the factors'),
  factors: factors.default(standardTerms.factors).describe('In percent'),
  provincePercent: percent.default(standardTerms.provincePercent),
  publicityDays: z.int().min(0).max(90).default(standardTerms.publicityDays),
  meterPercent: percent
    .default(standardTerms.meterPercent)
    .describe('A reading this far from the bills is a doubt'),
  recoveryYears: z.int().min(0).max(20).default(standardTerms.recoveryYears),
  recoveryPercent: percent.default(standardTerms.recoveryPercent),
};

type Terms = z.output<z.ZodObject<typeof programmeFields>>;
const rule = (field: keyof Terms, zh: string, en: string, holds: (terms: Terms) => boolean) =>
  z.refine<Terms>(holds, { path: [field], params: { zh, en } });

const makesSense = [
  rangeInOrder,
  rule(
    'to',
    '补贴期间最长三年',
    'The dates may span three years at most',
    ({ from, to }) => daysBetween(from, to) < maxDays,
  ),
  rule(
    'rate',
    `运营补贴标准的单位是元/kWh，不能高于 ${maxYuanPerKwh}`,
    `An operating rate is in yuan a kWh, and at most ${maxYuanPerKwh}`,
    (terms) => terms.kind !== 'operating' || (terms.rate ?? 0) <= maxYuanPerKwh * 10_000,
  ),
  rule(
    'rate',
    '建设补贴须填写每千瓦的补贴标准',
    'A construction grant needs its rate for a kW',
    (terms) => terms.kind !== 'construction' || terms.rate != null,
  ),
  rule(
    'acRate',
    '运营补贴不区分直流和交流',
    'An operating grant has no rate for AC',
    (terms) => terms.kind !== 'operating' || terms.acRate == null,
  ),
  rule(
    'assessment',
    '建设补贴不与考核等级挂钩',
    'A construction grant takes no grades',
    (terms) => terms.kind !== 'construction' || !terms.assessment,
  ),
];

export const programme = z.object({
  id: recordId,
  version,
  name: z.string(),
  kind,
  status,
  from: day,
  to: day,
  scopeName: z.string(),
  regionCodes: z.array(z.string()).describe('None for the whole province'),
  stationTypes: z.array(z.int()),
  budget: yuan,
  rate: z.string().describe('Yuan, with four decimals'),
  acRate: z.string().nullable(),
  capHours: z.int(),
  assessment: recordId.nullable(),
  assessmentName: z.string().nullable(),
  factors,
  provincePercent: z.number(),
  publicityDays: z.int(),
  meterPercent: z.number(),
  recoveryYears: z.int(),
  recoveryPercent: z.number(),
  claimsFrom: day.nullable(),
  claimsUntil: day.nullable(),
  isWindowClosed: z.boolean().describe('Later bills and stations do not count'),
  publicityUntil: day.nullable().describe('The last day of the publicity'),
  computedAt: instant.nullable(),
  approvedAt: instant.nullable(),
});
export type Programme = z.output<typeof programme>;

const listedProgramme = programme.extend({
  amount: yuan.describe("Of the awards in the caller's scope"),
});
export type ListedProgramme = z.output<typeof listedProgramme>;

export const programmeTurns = ['publicise', 'approve', 'pay'] as const;

export const listProgrammes = endpoint({
  method: 'GET',
  path: '/grant-programmes',
  summary: 'List grant programmes. A draft is seen only by officials whose scope holds all of it',
  access,
  input: listInput(['id', 'to'], {
    kind: kind.optional(),
    status: status.optional(),
    waiting: z
      .enum(programmeTurns)
      .optional()
      .describe('Only those that wait for this step by the caller'),
  }),
  output: pageOf(listedProgramme),
});

export const grantStep = z.object({
  at: instant,
  event: z.enum(grantEvents),
  actor: z.string().nullable(),
  claimName: z.string().nullable(),
  subject: z.string().nullable(),
  reason: freeText,
});
export type GrantStep = z.output<typeof grantStep>;

const programmeDetail = programme.extend({
  progress: z.number().nullable().describe('From 0 to 1, while a computation waits or runs'),
  hasFailed: z.boolean(),
  mayPlan: z.boolean().describe('The caller may edit, open and publicise it'),
  cannotApprove: z.string().nullable().describe('Why the caller cannot approve it now'),
  history: z.array(grantStep),
});
export type ProgrammeDetail = z.output<typeof programmeDetail>;

export const getProgramme = endpoint({
  method: 'GET',
  path: '/grant-programmes/{id}',
  summary: 'A programme, with its terms and its history',
  access,
  input: byId,
  output: programmeDetail,
});

export const createProgramme = endpoint({
  method: 'POST',
  path: '/grant-programmes',
  summary: 'Draft a programme, and begin its estimate',
  action: { zh: '起草奖补项目', en: 'Draft a grant programme' },
  access: 'grant:plan',
  input: z.object(programmeFields).check(...makesSense),
  output: z.object({ id: recordId, status }),
});

export const updateProgramme = endpoint({
  method: 'PUT',
  path: '/grant-programmes/{id}',
  summary: 'Change a draft. From opening until approval, only the name and the budget can change',
  action: { zh: '修改奖补项目', en: 'Change a grant programme' },
  access: 'grant:plan',
  input: byId.extend({ ...programmeFields, version }).check(...makesSense),
  output: nothing,
});

export const removeProgramme = endpoint({
  method: 'DELETE',
  path: '/grant-programmes/{id}',
  summary: 'Remove a draft',
  action: { zh: '删除奖补项目草稿', en: 'Remove a draft grant programme' },
  access: 'grant:plan',
  input: byId,
  output: nothing,
});

export const computeProgramme = endpoint({
  method: 'POST',
  path: '/grant-programmes/{id}/compute',
  summary:
    'Read the bills, findings and register again. This also happens each night until approval',
  action: { zh: '重新测算奖补', en: 'Compute a grant programme again' },
  access: 'grant:plan',
  input: byId,
  output: nothing,
});

export const openProgramme = endpoint({
  method: 'POST',
  path: '/grant-programmes/{id}/open',
  summary: 'Open a draft to claims, or move the window of an open programme',
  action: { zh: '开放奖补申报', en: 'Open a grant programme' },
  access: 'grant:plan',
  input: byId.extend({
    claimsFrom: day.nullish().describe('By default, as soon as its dates have ended'),
    claimsUntil: day,
    version: version.optional(),
  }),
  output: nothing,
});

export const publiciseProgramme = endpoint({
  method: 'POST',
  path: '/grant-programmes/{id}/publicise',
  summary: 'Compute the reviewed claims afresh, and publicise their awards',
  action: { zh: '公示奖补名单', en: 'Publicise a grant programme' },
  access: 'grant:plan',
  isSlow: true,
  input: byId.extend({
    reason: reason.optional().describe('Needed while operators may still claim'),
  }),
  output: nothing,
});

export const approveProgramme = endpoint({
  method: 'POST',
  path: '/grant-programmes/{id}/approve',
  summary: 'Freeze the awards. If an amount has changed, it is refused and the publicity restarts',
  action: { zh: '批准奖补项目', en: 'Approve a grant programme' },
  access: 'grant:approve',
  isSlow: true,
  input: byId.extend({ version: version.optional() }),
  output: nothing,
});

export const cuts = z
  .array(z.object({ kind: z.enum(cutKinds), amount: yuan }))
  .describe('What comes off `gross` to leave `amount`, in order');

const sums = {
  stations: z.int().describe('Those with an award above nothing'),
  eligibleKwh: kwh,
  eligibleKw: z.number(),
  amount: yuan,
  provinceAmount: yuan,
  cityAmount: yuan,
  paidAmount: yuan,
};
const group = z.object({ id: z.string(), name: z.string(), ...sums });
export type GrantGroup = z.output<typeof group>;

const summary = z.object({
  ...sums,
  stationsWithout: z.int(),
  gross: yuan,
  cuts,
  claimedInAll: yuan.describe('Of the whole programme, before it is shrunk to its budget'),
  cities: z.array(group),
  operators: z.array(group),
});
export type GrantSummary = z.output<typeof summary>;

export const getGrantSummary = endpoint({
  method: 'GET',
  path: '/grant-programmes/{id}/summary',
  summary: "What it costs by city and operator, and what comes off, within the caller's scope",
  access,
  input: byId,
  output: summary,
});

export const getGrantList = endpoint({
  method: 'GET',
  path: '/grant-programmes/{id}/list',
  summary: 'Every award above nothing, by city and operator, for the printed list',
  access,
  input: byId,
  output: z.array(
    z.object({
      name: z.string(),
      operatorName: z.string(),
      cityName: z.string().nullable(),
      eligibleKwh: kwh,
      eligibleKw: z.number(),
      amount: yuan,
    }),
  ),
});

export const getGrantWorkbook = endpoint({
  method: 'GET',
  path: '/grant-programmes/{id}/workbook',
  summary: 'The terms, inputs, awards, claims and history, with formulas that recompute each award',
  access,
  input: byId,
  output: z.unknown(),
  streams: [exportTypes.xlsx],
});

export const getPaymentList = endpoint({
  method: 'GET',
  path: '/grant-programmes/{id}/payment-list',
  summary: "An approved programme's awards, each with its two shares and its payee's whole account",
  action: { zh: '导出奖补拨付清单', en: 'Export a payment list' },
  access: 'grant:pay',
  input: byId.extend(exportOptions.shape),
  output: z.unknown(),
  streams: Object.values(exportTypes),
});

export const programmeLabels = {
  programme: { zh: '奖补项目', en: 'Grant programme' },
  kind: { zh: '补贴类别', en: 'Kind of grant' },
  from: { zh: '补贴期间开始', en: 'First day paid for' },
  to: { zh: '补贴期间结束', en: 'Last day paid for' },
  dates: { zh: '补贴期间', en: 'Dates paid for' },
  regions: { zh: '适用地区', en: 'Regions' },
  stationTypes: { zh: '适用站点类型', en: 'Station types' },
  rate: { zh: '补贴标准', en: 'Rate' },
  dcRate: { zh: '直流补贴标准', en: 'Rate for DC' },
  acRate: { zh: '交流补贴标准', en: 'Rate for AC' },
  capHours: { zh: '每年封顶', en: 'Cap a year' },
  assessment: { zh: '挂钩的考核', en: 'Grades from' },
  factors: { zh: '等级系数', en: 'Grade factors' },
  ungraded: { zh: '未评级', en: 'Ungraded' },
  provincePercent: { zh: '省级分担比例', en: "The province's share" },
  publicityDays: { zh: '公示期', en: 'Publicity' },
  meterPercent: { zh: '电表偏差提示线', en: 'Doubt a meter beyond' },
  recoveryYears: { zh: '最短在运年限', en: 'Must stay in service for' },
  recoveryPercent: { zh: '提前退出的追回比例', en: 'Recovered if it does not' },
  claimsFrom: { zh: '申报开始', en: 'Claims from' },
  claimsUntil: { zh: '申报截止', en: 'Claims until' },
  publicityUntil: { zh: '公示截止', en: 'Publicity until' },
  computedAt: { zh: '测算时间', en: 'Estimated' },
  approvedAt: { zh: '批准时间', en: 'Approved on' },
  amount: { zh: '奖补金额', en: 'Award' },
  provinceAmount: { zh: '省级承担', en: 'Province pays' },
  cityAmount: { zh: '地市承担', en: 'City pays' },
  paidAmount: { zh: '已拨付金额', en: 'Paid so far' },
  stations: { zh: '获补充电站', en: 'Stations awarded' },
  eligibleKwh: { zh: '可补贴电量', en: 'Eligible energy' },
  eligibleKw: { zh: '可补贴功率', en: 'Eligible power' },
  history: { zh: '办理记录', en: 'Steps taken' },
  actor: { zh: '经办人', en: 'Taken by' },
  event: { zh: '事项', en: 'Step' },
  subject: { zh: '对象', en: 'Concerning' },
} satisfies Labels;
