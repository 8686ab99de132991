import { linkMode, operatorType } from '@evcs/domain/enums';
import { isCreditCode, isPhone, minPasswordLength } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { codeOf } from './base/fields.ts';
import { captchaAnswer } from './session.ts';

const line = (max: number) => z.string().trim().min(1).max(max);

/** A Chinese keyboard gives full-width letters and digits, and people group long codes with spaces. */
const typedCode = z
  .string()
  .max(64)
  .overwrite((text) => text.normalize('NFKC').replaceAll(/[\s-]/g, ''));

const phone = typedCode
  .overwrite((text) => text.replace(/^\+86/, ''))
  .refine(isPhone, { params: { zh: '请输入正确的手机号', en: 'Enter a correct phone number' } });

export const creditCode = typedCode.toUpperCase().refine(isCreditCode, {
  params: { zh: '须为有效的 18 位代码，请核对', en: 'Not a valid 18-character code' },
});

export const company = z.object({
  operatorId: typedCode.refine((id) => /^[\dA-Za-z]{9}$/.test(id), {
    params: { zh: '须为 9 位字母或数字', en: 'Must be 9 letters or digits' },
  }),
  name: line(64),
  type: codeOf(operatorType),
  creditCode,
  linkMode: codeOf(linkMode),
  contact: line(100),
});

export const sendRegistrationCode = endpoint({
  method: 'POST',
  path: '/register/code',
  summary: 'Send a verification code to a phone',
  access: 'public',
  input: captchaAnswer.extend({ phone }),
  output: z.object({ resendAfterSeconds: z.int() }),
});

export const register = endpoint({
  method: 'POST',
  path: '/register',
  summary: 'Ask for an account. It grants nothing until it is approved.',
  access: 'public',
  secretIn: 'input',
  input: z.object({
    username: line(64).refine((name) => /^[\p{Script=Han}\w.@-]*$/u.test(name), {
      params: { zh: '只能包含汉字、字母、数字和 . _ - @', en: 'Only letters, digits and . _ - @' },
    }),
    displayName: line(64),
    password: z.string().min(minPasswordLength).max(128),
    phone,
    phoneCode: typedCode.min(1),
    note: z.string().trim().max(500).optional(),
    company: company.optional().describe('Required in the operator window, and ignored elsewhere'),
  }),
  output: z.null(),
});
