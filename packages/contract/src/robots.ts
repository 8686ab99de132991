import type { Labels } from '@evcs/domain/text';
import { isUrl } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import {
  byId,
  instant,
  nothing,
  operatorId,
  operatorRef,
  reason,
  recordId,
} from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

export const robotFormats = {
  dingtalk: { zh: '钉钉', en: 'DingTalk' },
  wecom: { zh: '企业微信', en: 'WeCom' },
} satisfies Labels;
const format = z.enum(['dingtalk', 'wecom']);

export const robotStates = {
  pending: { zh: '待审核', en: 'Awaiting approval' },
  approved: { zh: '已启用', en: 'In use' },
} satisfies Labels;
const state = z.enum(['pending', 'approved']);

const robot = z.object({
  id: recordId,
  ...operatorRef,
  format,
  address: z.string().describe('Without its query, which holds the key'),
  state,
  lastSentAt: instant.nullable(),
  failure: z.string().nullable().describe('Why the last post failed'),
});
export type Robot = z.output<typeof robot>;

export const listRobots = endpoint({
  method: 'GET',
  path: '/robots',
  summary: "List the group robots that are told of operators' rectification notices",
  access: 'link:read',
  input: listInput(['operatorId'], { operatorId: operatorId.optional(), state: state.optional() }),
  output: pageOf(robot),
});

export const setRobot = endpoint({
  method: 'POST',
  path: '/robots',
  summary:
    "Give an operator's robot, in place of any that it had. It is called once staff approve it",
  action: { zh: '设置通知机器人', en: 'Set a robot' },
  access: 'link:edit',
  secretIn: 'input',
  input: z.object({
    operatorId: operatorId.optional().describe('An operator may leave out its own'),
    format,
    url: z
      .string()
      .trim()
      .max(500)
      .refine((url) => isUrl(url) && !/[#@\\]/.test(url), {
        params: {
          zh: '请粘贴机器人的完整 Webhook 地址，不含账号和密码',
          en: "Paste the robot's whole webhook URL, without a user or password",
        },
      }),
    secret: z.string().trim().max(200).optional().describe("DingTalk's signing secret"),
  }),
  output: z.object({ id: recordId, state }),
});

export const approveRobot = endpoint({
  method: 'POST',
  path: '/robots/{id}/approve',
  summary: 'Let the platform call a robot, and send it a greeting',
  action: { zh: '审核通过通知机器人', en: 'Approve a robot' },
  access: 'link:approve',
  input: byId,
  output: nothing,
});

export const removeRobot = endpoint({
  method: 'POST',
  path: '/robots/{id}/remove',
  summary: 'Remove or reject a robot. Its operator is told, with any reason',
  action: { zh: '移除通知机器人', en: 'Remove a robot' },
  access: 'link:edit',
  input: byId.extend({ reason: reason.optional() }),
  output: nothing,
});

export const robotLabels = {
  address: { zh: '机器人地址', en: "Robot's address" },
  failure: { zh: '最近失败原因', en: 'Last failure' },
  format: { zh: '机器人类型', en: 'Kind of robot' },
  lastSentAt: { zh: '最近推送成功', en: 'Last post taken' },
  robots: { zh: '通知机器人', en: 'Robots' },
} satisfies Labels;
