import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, instant } from './base/fields.ts';

const pullKind = z.enum(['changedStations', 'allStations', 'statuses', 'statistics']);
export const pullKinds = pullKind.options;
export type PullKind = z.output<typeof pullKind>;

const pullState = z.enum(['queued', 'running', 'succeeded', 'incomplete', 'failed']);
export type PullState = z.output<typeof pullState>;

const pull = z.object({
  kind: pullKind,
  state: pullState.nullable().describe('Null before the first attempt'),
  attemptedAt: instant.nullable(),
  succeededAt: instant.nullable(),
  count: z.int().nullable().describe('The stations or statuses that the last attempt read'),
  cause: z.string().nullable().describe('Why the last attempt failed or was incomplete'),
  lacking: z
    .enum(['inDialect', 'atOperator'])
    .nullable()
    .describe(
      "Set if the link's dialect has no such interface, or the operator says that it has none",
    ),
});
export type Pull = z.output<typeof pull>;

export const getPulls = endpoint({
  method: 'GET',
  path: '/links/{id}/pulls',
  summary: "The last pull of each kind from an operator, by the operator's code",
  access: 'link:read',
  input: byId,
  output: z.object({
    obstacle: z.string().nullable().describe('Why the operator cannot be called at present'),
    isTesting: z.boolean().describe('Pulls are then checked and logged, and nothing is stored'),
    pulls: z.array(pull),
  }),
});

export const pullNow = endpoint({
  method: 'POST',
  path: '/links/{id}/pulls',
  summary: 'Queue a pull from an operator',
  action: { zh: '立即同步', en: 'Pull now' },
  access: 'link:test',
  input: byId.extend({ kind: pullKind }),
  output: z.null(),
});

const text = z.object({ zh: z.string(), en: z.string() });

const linkStep = z.object({
  step: z.enum(['address', 'token', 'stations', 'status']),
  result: z.enum(['passed', 'failed', 'skipped']),
  detail: text.nullable().describe('What was found, or the cause of the failure'),
  durationMs: z.int().nullable(),
  otherDialect: z
    .object({ value: z.string(), title: text, evidence: z.string() })
    .nullable()
    .describe('The dialect that the answers look like, and the field or interface that shows it'),
  unreadFields: z
    .array(z.string())
    .describe('Fields of the answer that the platform does not read'),
});
export type LinkStep = z.output<typeof linkStep>;

export const testLink = endpoint({
  method: 'POST',
  path: '/links/{id}/test',
  summary: 'Call an operator step by step, up to the first failure, and store nothing of its data',
  action: { zh: '测试连接', en: 'Test a link' },
  access: 'link:test',
  input: byId,
  output: z.array(linkStep),
});

export const pullLabels = {
  lastAttempt: { zh: '最近尝试', en: 'Last attempt' },
  lastSuccessfulPull: { zh: '最近成功', en: 'Last successful pull' },
} satisfies Labels;
