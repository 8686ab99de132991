import type { Tone } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, day, instant, namedRecord, nothing, recordId } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { scope } from './scope.ts';

export const keyStates = {
  active: { label: { zh: '有效', en: 'Active' }, tone: 'success' },
  ended: { label: { zh: '已到期', en: 'Ended' }, tone: 'neutral' },
  revoked: { label: { zh: '已吊销', en: 'Revoked' }, tone: 'danger' },
} satisfies Record<string, { label: Text; tone: Tone }>;

const apiKey = z.object({
  id: recordId,
  name: z.string(),
  ending: z.string().describe('Its last four characters'),
  username: z.string().describe('The account that it acts for'),
  state: z.enum(['active', 'ended', 'revoked']),
  permissions: z.array(namedRecord),
  scopeName: z.string().nullable(),
  endsOn: day.describe('The last day on which it works'),
  createdAt: instant,
  usedAt: instant.nullable(),
});
export type ApiKey = z.output<typeof apiKey>;

export const listApiKeys = endpoint({
  method: 'GET',
  path: '/api-keys',
  summary: "The API keys of the accounts within the caller's scope",
  access: 'api-key:manage',
  input: listInput(['createdAt', 'endsOn', 'usedAt'], {}),
  output: pageOf(apiKey),
});

export const revokeApiKey = endpoint({
  method: 'POST',
  path: '/api-keys/{id}/revoke',
  summary: 'Revoke an API key for good',
  action: { zh: '吊销 API 密钥', en: 'Revoke an API key' },
  access: 'api-key:manage',
  input: byId,
  output: z.null(),
});

export const listOwnApiKeys = endpoint({
  ...listApiKeys,
  path: '/profile/api-keys',
  summary: "The caller's own API keys",
  access: 'signed-in',
});

export const revokeOwnApiKey = endpoint({
  ...revokeApiKey,
  path: '/profile/api-keys/{id}/revoke',
  access: 'signed-in',
});

export const getKeyPermissions = endpoint({
  method: 'GET',
  path: '/profile/api-keys/permissions',
  summary: 'The permissions that the caller can give a key',
  access: 'api-key:create',
  input: nothing,
  output: z.array(namedRecord),
});

export const createApiKey = endpoint({
  method: 'POST',
  path: '/profile/api-keys',
  summary: "Make a key that acts for the caller, with some of the caller's permissions and scope",
  action: { zh: '创建 API 密钥', en: 'Create an API key' },
  access: 'api-key:create',
  secretIn: 'output',
  input: z.object({
    name: z.string().trim().min(1).max(50),
    permissions: z.array(z.string().max(64)).min(1).max(200),
    scope: scope.nullish().describe("By default, the caller's"),
    endsOn: day,
  }),
  output: z.object({
    id: recordId,
    key: z.string().describe('Send it as a token. It is not shown again'),
  }),
});

export const keyLabels = {
  key: { zh: 'API 密钥', en: 'API key' },
  keys: { zh: 'API 密钥', en: 'API keys' },
  ending: { zh: '末四位', en: 'Ends in' },
  endsOn: { zh: '有效期至', en: 'Works until' },
} satisfies Labels;
