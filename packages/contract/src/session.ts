import { isPermission, type Permission } from '@evcs/domain/permissions';
import type { Route } from '@evcs/domain/routes';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { nothing } from './base/fields.ts';

export const captchaAnswer = z.object({
  captchaId: z.string().max(64).optional(),
  captcha: z.string().max(16).optional(),
});

export const credentials = captchaAnswer.extend({
  username: z.string().trim().min(1).max(64),
  password: z.string().min(1).max(128),
});

export const stepsLeft = z.object({
  steps: z
    .array(z.enum(['code', 'password', 'enrol']))
    .optional()
    .describe(
      'What must be done before the token works: a code, a new password, or setting up a second factor',
    ),
});

const signedIn = stepsLeft.extend({ token: z.string() });

export const signIn = endpoint({
  method: 'POST',
  path: '/comm/user/login',
  summary: 'Sign in with credentials, or with their JSON encrypted by RSA in `param`',
  access: 'public',
  input: credentials.partial().extend({ param: z.string().max(4096).optional() }),
  output: signedIn,
});

export const createCaptcha = endpoint({
  method: 'POST',
  path: '/captcha',
  summary: 'A picture to read, for a call that was refused with a cause under `captcha`',
  access: 'public',
  input: nothing,
  output: z.object({ captchaId: z.string(), image: z.string().describe('A data: URL') }),
});

export const startSocialLogin = endpoint({
  method: 'POST',
  path: '/socialLogin/start',
  summary: 'Begin a sign-in through OpenID Connect',
  access: 'public',
  input: z.object({
    redirectUri: z
      .url({ protocol: /^https?$/ })
      .max(512)
      .regex(/^[^?#]+$/)
      .describe("The console's address, as registered with the provider"),
  }),
  output: z.object({
    url: z.string().describe('Where to send the browser'),
    flow: z.string().describe('For that browser alone to keep, and to send to `/socialLogin`'),
  }),
});

const providerField = z.string().max(4096).optional();

export const socialLogin = endpoint({
  method: 'POST',
  path: '/socialLogin',
  summary: "Sign in with the OpenID Connect provider's answer",
  access: 'public',
  input: z.object({
    flow: z.string().max(4096).optional(),
    code: providerField,
    state: providerField,
    iss: providerField,
    error: providerField,
  }),
  output: signedIn,
});

export const signOut = endpoint({
  method: 'POST',
  path: '/comm/user/loginOut',
  summary: 'Sign out',
  access: 'signed-in',
  input: nothing,
  output: z.null(),
});

export const getPublicKey = endpoint({
  method: 'GET',
  path: '/publicKey',
  summary: 'The RSA key for signing in: base64 of its SPKI form',
  access: 'public',
  input: nothing,
  output: z.object({ publicKey: z.string(), mockServer: z.boolean() }),
});

const accessStamp = z
  .string()
  .describe("It changes with the account's roles, permissions and scope, and with the menus");

export const getAccessStamp = endpoint({
  method: 'GET',
  path: '/comm/user/accessStamp',
  summary: 'Whether the user info and routes are worth loading again. It keeps no sign-in alive',
  access: 'signed-in',
  input: nothing,
  output: accessStamp,
});

export const getUserInfo = endpoint({
  method: 'GET',
  path: '/comm/user/getUserInfo',
  summary: 'Who is signed in, and what they may do',
  access: 'signed-in',
  input: nothing,
  output: z.object({
    userName: z.string(),
    idleMinutes: z
      .int()
      .nullable()
      .describe(
        'A console signs out after so long without a key or a click. Only at security level 3',
      ),
    avatar: z.string(),
    roles: z.array(z.string()),
    ability: z.array(z.string()),
    permissions: z.array(z.string()),
    systemcode: z.string(),
    scope: z.object({
      kind: z.enum(['everything', 'regions', 'operator']),
      name: z.string().describe('The province, the regions or the operator'),
    }),
    accessStamp,
  }),
});

const permission = z.string().refine((name): name is Permission => isPermission(name));

const route: z.ZodType<Route> = z
  .object({
    path: z.string(),
    name: z.string().optional(),
    component: z.string().optional(),
    redirect: z.string().optional(),
    meta: z
      .object({
        title: z.string(),
        titleEn: z.string(),
        icon: z.string(),
        isCustomSvg: z.boolean(),
        hidden: z.boolean(),
        levelHidden: z.boolean(),
        noKeepAlive: z.boolean(),
        badge: z.string(),
        dot: z.boolean(),
        target: z.string(),
        roles: z.array(z.string()),
        permission,
        buttons: z.array(permission),
        activeMenu: z.string(),
        dynamicNewTab: z.boolean(),
        noClosable: z.boolean(),
      })
      .partial()
      .optional(),
    get children() {
      return z.array(route).optional();
    },
  })
  .meta({ id: 'Route' });

export const getRouters = endpoint({
  method: 'GET',
  path: '/comm/user/getRouters',
  summary: "This console's routes that the account may open",
  access: 'signed-in',
  input: z.object({ systemcode: z.string().max(8).optional() }),
  output: z.array(route),
});
