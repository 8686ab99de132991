import { operatorAccessStatus } from '@evcs/domain/enums';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  code,
  codeFilter,
  codeOf,
  instant,
  kwh,
  nothing,
  recordId,
  version,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { company } from './registration.ts';
import { rangeUsage } from './usage.ts';

export const listOperatorOptions = endpoint({
  method: 'GET',
  path: '/operators/options',
  summary: "The operators within the account's scope, to choose from",
  access: 'signed-in',
  input: nothing,
  output: z.array(z.object({ operatorId: z.string(), name: z.string() })),
});

/** Who an operator is, and whether its messages are taken. */
export const operatorStanding = z.object({
  id: recordId,
  operatorId: z.string(),
  name: z.string(),
  version: z.int(),
  linkMode: code,
  accessStatus: code,
  freezeStatus: code,
  liveRequestedAt: instant.nullable().describe('When it asked to go live, until staff answer'),
});
export type OperatorStanding = z.output<typeof operatorStanding>;

const operator = operatorStanding.extend({
  type: code.nullable(),
  auditStatus: code,
  creditCode: z.string().nullable(),
  contactName: z.string().nullable(),
  contactPhone: z.string().nullable().describe('Masked'),
  address: z.string().nullable(),
  accessOnAt: instant.nullable(),
  createdAt: instant,
  stations: z.int(),
  piles: z.int().nullable(),
  declaredPiles: z.int(),
  connectors: z.int().nullable(),
  ratedKw: z.number().nullable(),
  onlineRate: z.number().nullable().describe('Connectors not offline ÷ those with a known status'),
  yesterdayKwh: kwh.nullable(),
  lastBillAt: instant.nullable().describe('When its latest booked order ended'),
  alarms: z.int().nullable().describe('Unhandled. Null for a scope of regions'),
});
export type Operator = z.output<typeof operator>;

export const listOperators = endpoint({
  method: 'GET',
  path: '/operators',
  summary: "List operators, with figures of the account's regions. `q` searches name and id",
  access: 'operator:read',
  input: listInput(
    ['name', 'operatorId', 'stations', 'piles', 'connectors', 'ratedKw', 'yesterdayKwh', 'alarms'],
    {
      type: codeFilter.optional(),
      auditStatus: codeFilter.optional(),
      accessStatus: codeFilter.optional(),
      freezeStatus: codeFilter.optional(),
      linkMode: codeFilter.optional(),
    },
  ),
  output: pageOf(operator),
});

const billDay = z.object({ day: z.iso.date(), booked: z.int(), held: z.int(), refused: z.int() });
export type BillDay = z.output<typeof billDay>;

export const getOperator = endpoint({
  method: 'GET',
  path: '/operators/{id}',
  summary: 'One operator, with its last 30 days',
  access: 'operator:read',
  input: byId,
  output: operator.extend({
    recent: z.object({ from: z.iso.date(), to: z.iso.date(), usage: rangeUsage }),
    dailyBills: z
      .array(billDay)
      .nullable()
      .describe('By the day they arrived. Null for a scope of regions, as a message has no place'),
  }),
});

const optionalLine = (max: number) => z.string().trim().max(max).nullable().default(null);

const profile = z.object({
  name: company.shape.name,
  type: company.shape.type.nullable().default(null),
  linkMode: company.shape.linkMode,
  creditCode: company.shape.creditCode.nullable().default(null),
  contactName: optionalLine(64),
  contactPhone: optionalLine(32).describe('The masked number that was read leaves it unchanged'),
  address: optionalLine(200),
});
export type OperatorProfile = z.output<typeof profile>;

export const asRead = byId.extend({
  version,
});

export const createOperator = endpoint({
  method: 'POST',
  path: '/operators',
  summary: 'Add an operator in the testing state, and issue its keys',
  action: { zh: '新增运营商', en: 'Add an operator' },
  access: 'operator:edit',
  input: profile.extend({ operatorId: company.shape.operatorId }),
  output: byId,
});

export const updateOperator = endpoint({
  method: 'PUT',
  path: '/operators/{id}',
  summary: "Replace an operator's details",
  action: { zh: '编辑运营商', en: 'Edit an operator' },
  access: 'operator:edit',
  input: asRead.extend(profile.shape),
  output: byId,
});

export const revealOperatorPhone = endpoint({
  method: 'POST',
  path: '/operators/{id}/reveal',
  summary: "An operator's whole contact phone",
  action: { zh: '查看运营商联系电话', en: "Reveal an operator's phone" },
  access: 'operator:edit',
  input: byId,
  output: z.object({ contactPhone: z.string().nullable() }),
});

const message = z.string().trim().max(500).optional().describe("For the operator's notices");

export const switchAccess = endpoint({
  method: 'POST',
  path: '/operators/{id}/access',
  summary: "Switch an operator's access off, on or to testing. It answers a request to go live",
  action: { zh: '变更接入状态', en: "Switch an operator's access" },
  access: 'operator:control',
  input: byId.extend({
    accessStatus: codeOf(operatorAccessStatus),
    message,
  }),
  output: z.null(),
});

export const freezeOperator = endpoint({
  method: 'POST',
  path: '/operators/{id}/freeze',
  summary: 'Refuse all of its messages, and stop calling it',
  action: { zh: '冻结运营商', en: 'Freeze an operator' },
  access: 'operator:control',
  input: byId.extend({ message }),
  output: z.null(),
});

export const unfreezeOperator = endpoint({
  method: 'POST',
  path: '/operators/{id}/unfreeze',
  summary: 'Give a frozen operator the access that it had',
  action: { zh: '解冻运营商', en: 'Unfreeze an operator' },
  access: 'operator:control',
  input: byId,
  output: z.null(),
});

export const operatorLabels = {
  accessStatus: { zh: '接入状态', en: 'Access status' },
  applicant: { zh: '申请人', en: 'Applicant' },
  appliedAt: { zh: '申请时间', en: 'Applied' },
  baseUrl: { zh: '接口地址', en: 'Base URL' },
  companyName: { zh: '企业名称', en: 'Company name' },
  contact: { zh: '联系人', en: 'Contact' },
  contactPhone: { zh: '联系电话', en: 'Contact phone' },
  creditCode: { zh: '统一社会信用代码', en: 'Credit code' },
  freezeStatus: { zh: '冻结状态', en: 'Freeze status' },
  linkMode: { zh: '接入方式', en: 'Link mode' },
  liveSince: { zh: '开通时间', en: 'Live since' },
  onlineRate: { zh: '在线率', en: 'Online rate' },
  operatorType: { zh: '运营商类型', en: 'Operator type' },
  reviewStatus: { zh: '审核状态', en: 'Review status' },
  unhandledAlarms: { zh: '未处理告警', en: 'Unhandled alarms' },
  yesterdayEnergy: { zh: '昨日充电量', en: "Yesterday's energy" },
} satisfies Labels;
