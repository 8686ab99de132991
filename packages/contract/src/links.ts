import type { Tone } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import { isUrl } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, codeFilter, instant, nothing } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { asRead, operatorStanding } from './operators.ts';

const urlStatus = z.enum(['none', 'pending', 'approved']);

const linkSummary = operatorStanding.extend({
  baseUrl: z.string().nullable(),
  tokenUrl: z.string().nullable(),
  urlStatus,
  inboundKeysAt: instant.nullable().describe('When we issued the keys with which it calls us'),
  outboundKeysAt: instant.nullable().describe('When it gave the keys with which we call it'),
  lastInboundAt: instant.nullable().describe('Its last successful call to us'),
  lastOutboundAt: instant.nullable().describe('Our last successful call to it'),
});
export type LinkSummary = z.output<typeof linkSummary>;

const options = z.object({
  lowerCaseSignature: z.boolean(),
  uncheckedReplySignature: z.boolean(),
  supervisePrefix: z.boolean(),
  freshnessSeconds: z.int().min(30).max(86_400).nullable(),
  dialect: z
    .string()
    .max(40)
    .describe('One of the link’s `dialects`. Left out of a save, it stays as it is'),
});

const checklistStep = z.object({
  key: z.enum(['token', 'status', 'progress', 'bill', 'ourToken', 'stations', 'statuses']),
  direction: z.enum(['inbound', 'outbound']),
  interface: z.string(),
  succeededAt: instant.nullable(),
});
export type ChecklistStep = z.output<typeof checklistStep>;

const link = linkSummary.extend({
  platformId: z.string().describe('Our OperatorID in our calls to it'),
  feedUrl: z
    .string()
    .nullable()
    .describe("Null if not configured: the console's host, at feedPort"),
  feedPort: z.int(),
  oldKeysUntil: instant.nullable().describe('When the keys before the last rotation stop working'),
  options,
  dialects: z.array(
    z.object({ value: z.string(), label: z.object({ zh: z.string(), en: z.string() }) }),
  ),
  checklist: z.array(checklistStep),
  application: z.object({ createdAt: instant, reviewedAt: instant.nullable() }).nullable(),
});
export type Link = z.output<typeof link>;

const key = (min: number, max: number) =>
  z
    .string()
    .trim()
    .refine((text) => /^[ -~]*$/.test(text) && text.length >= min && text.length <= max, {
      params:
        min === max
          ? { zh: `须为 ${min} 个 ASCII 字符`, en: `Must be ${min} ASCII characters` }
          : {
              zh: `须为 ${min} 至 ${max} 个 ASCII 字符`,
              en: `Must be ${min} to ${max} ASCII characters`,
            },
    });

const keySet = z.object({
  operatorSecret: key(16, 64),
  dataSecret: key(16, 16),
  dataSecretIv: key(16, 16),
  sigSecret: key(16, 64),
});
export type KeySet = z.output<typeof keySet>;

/** Lists and the audit trail show this URL, so it may not contain a password. */
const peerUrl = z
  .string()
  .trim()
  .max(300)
  .refine((url) => isUrl(url) && !/[?#@\\]/.test(url), {
    params: {
      zh: '须为 http:// 或 https:// 地址，且不含账号、密码和参数',
      en: 'Must be an http:// or https:// URL, without a user, password or query',
    },
  })
  // The URL is normalised so that staff approve the host that is really called, and not a
  // lookalike.
  .overwrite((url) => URL.parse(url)?.href.replace(/\/+$/, '') ?? url);

export const listLinks = endpoint({
  method: 'GET',
  path: '/links',
  summary: "List operators' links. `q` searches name, id and URL",
  access: 'link:read',
  input: listInput(['name', 'operatorId', 'lastInboundAt', 'lastOutboundAt'], {
    accessStatus: codeFilter.optional(),
    linkMode: codeFilter.optional(),
    urlStatus: urlStatus.optional(),
    waiting: z.enum(['live']).optional().describe('Only those that have asked to go live'),
  }),
  output: pageOf(linkSummary),
});

export const getLink = endpoint({
  method: 'GET',
  path: '/links/{id}',
  summary: "One operator's link, without its keys",
  access: 'link:read',
  input: byId,
  output: link,
});

export const getOwnLink = endpoint({
  method: 'GET',
  path: '/links/own',
  summary: "The link of the account's own operator",
  access: 'link:read',
  audiences: ['operator'],
  input: nothing,
  output: link,
});

export const saveLinkUrls = endpoint({
  method: 'PUT',
  path: '/links/{id}/urls',
  summary: 'Say where we call the operator. Our calls pause until staff approve a change',
  action: { zh: '修改接口地址', en: "Change an operator's URLs" },
  access: 'link:edit',
  input: asRead.extend({ baseUrl: peerUrl, tokenUrl: peerUrl.nullable().default(null) }),
  output: z.null(),
});

export const approveLinkUrls = endpoint({
  method: 'POST',
  path: '/links/{id}/urls/approve',
  summary: 'Allow our calls to the URLs as they were read',
  action: { zh: '通过接口地址', en: "Approve an operator's URLs" },
  access: 'link:approve',
  input: asRead,
  output: z.null(),
});

export const rejectLinkUrls = endpoint({
  method: 'POST',
  path: '/links/{id}/urls/reject',
  summary: 'Remove URLs that wait for approval, and tell the operator why',
  action: { zh: '驳回接口地址', en: "Reject an operator's URLs" },
  access: 'link:approve',
  input: asRead.extend({ reason: z.string().trim().min(1).max(500) }),
  output: z.null(),
});

export const saveLinkOptions = endpoint({
  method: 'PUT',
  path: '/links/{id}/options',
  summary: "Set the allowances for an operator's reading of the protocol",
  action: { zh: '修改协议选项', en: 'Change protocol options' },
  access: 'link:edit',
  input: asRead.extend(options.partial({ dialect: true }).shape),
  output: z.null(),
});

export const saveOutboundKeys = endpoint({
  method: 'PUT',
  path: '/links/{id}/keys/outbound',
  summary: 'Store the keys that the operator issued for our calls to it',
  action: { zh: '录入运营商密钥', en: "Enter an operator's keys" },
  access: 'link:keys',
  secretIn: 'input',
  input: byId.extend(keySet.shape),
  output: z.null(),
});

export const rotateLinkKeys = endpoint({
  method: 'POST',
  path: '/links/{id}/keys/rotate',
  summary: "Issue new keys for the operator's calls. The old ones work until the overlap ends",
  action: { zh: '更换密钥', en: 'Rotate keys' },
  access: 'link:keys',
  secretIn: 'output',
  input: byId.extend({ overlapHours: z.int().min(0).max(720) }),
  output: keySet,
});

export const revealLinkKeys = endpoint({
  method: 'POST',
  path: '/links/{id}/keys/reveal',
  summary: 'The current keys of one direction',
  action: { zh: '查看密钥', en: 'Reveal keys' },
  access: 'link:keys',
  input: byId.extend({ direction: checklistStep.shape.direction }),
  output: keySet,
});

export const askToGoLive = endpoint({
  method: 'POST',
  path: '/links/{id}/go-live',
  summary: 'Tell staff that testing is done',
  action: { zh: '申请正式接入', en: 'Ask to go live' },
  access: 'link:edit',
  audiences: ['operator'],
  input: byId,
  output: z.null(),
});

export const linkLabels = {
  keysIssued: { zh: '密钥签发时间', en: 'Keys issued' },
  lastSuccessfulCall: { zh: '最近成功调用', en: 'Last successful call' },
  lastSuccessfulPush: { zh: '最近成功推送', en: 'Last successful push' },
  urlStatus: { zh: '地址状态', en: 'URL status' },
} satisfies Labels;

export const urlStatuses = {
  none: { label: { zh: '未填写', en: 'Not given' }, tone: 'neutral' },
  pending: { label: { zh: '待审核', en: 'Awaiting review' }, tone: 'warning' },
  approved: { label: { zh: '已通过', en: 'Approved' }, tone: 'success' },
} satisfies Record<LinkSummary['urlStatus'], { label: Text; tone: Tone }>;
