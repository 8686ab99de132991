import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { nothing } from './base/fields.ts';

const withCode = z.object({
  code: z.string().trim().min(1).max(40).describe("The app's six digits, or a recovery code"),
});
const recoveryCodes = z.object({
  recoveryCodes: z.array(z.string()).describe('Each works once. They are not shown again'),
});

export const sendSecondFactor = endpoint({
  method: 'POST',
  path: '/comm/user/secondFactor',
  summary: 'Give the code that a sign-in asked for',
  access: 'signed-in',
  step: 'code',
  input: withCode,
  output: z.null(),
});

export const beginSecondFactor = endpoint({
  method: 'POST',
  path: '/profile/second-factor',
  summary: 'Make a TOTP secret for an authenticator app. It counts once it is confirmed',
  access: 'signed-in',
  step: 'enrol',
  input: z.object({
    currentPassword: z
      .string()
      .max(128)
      .optional()
      .describe('Needed, except as a step of signing in'),
  }),
  output: z.object({
    secret: z.string(),
    uri: z.string(),
    image: z.string().describe("The URI's QR code, as a data: URL"),
  }),
});

export const confirmSecondFactor = endpoint({
  method: 'POST',
  path: '/profile/second-factor/confirm',
  summary: "Switch the second factor on with its first code, and end the caller's other sign-ins",
  action: { zh: '启用动态口令', en: 'Add a second factor' },
  access: 'signed-in',
  step: 'enrol',
  input: withCode,
  output: recoveryCodes,
});

export const renewRecoveryCodes = endpoint({
  method: 'POST',
  path: '/profile/second-factor/recovery-codes',
  summary: 'Replace the recovery codes',
  action: { zh: '更换恢复码', en: 'Replace the recovery codes' },
  access: 'signed-in',
  input: withCode,
  output: recoveryCodes,
});

export const removeSecondFactor = endpoint({
  method: 'POST',
  path: '/profile/second-factor/remove',
  summary: 'Remove the second factor. At security level 3 the next sign-in sets up a new one',
  action: { zh: '解除动态口令', en: 'Remove own second factor' },
  access: 'signed-in',
  input: withCode,
  output: z.null(),
});

export const getPasswordRules = endpoint({
  method: 'GET',
  path: '/password-rules',
  summary: 'What a new password must be like, in words',
  access: 'public',
  input: nothing,
  output: z.object({ rules: z.string() }),
});
