import { register, sendRegistrationCode } from '@evcs/contract/registration';
import {
  createCaptcha,
  getAccessStamp,
  getPublicKey,
  getUserInfo,
  signIn,
  signOut,
  socialLogin,
  startSocialLogin,
} from '@evcs/contract/session';
import {
  type ApiRoute,
  attemptOf,
  keyed,
  publicRoute,
  route,
} from '../../../transports/http/route.ts';
import { issueCaptcha } from './captcha.ts';
import { describeCaller, readAccessStamp } from './describe-caller.ts';
import { beginOpenId, signInWithOpenId } from './open-id.ts';
import { sendPhoneCode } from './phone-codes.ts';
import { requestAccount } from './request-account.ts';
import { publicSignInKey } from './sign-in-key.ts';
import { signInWithPassword, signOutOf } from './sign-in.ts';
import { getPasswordRules } from '@evcs/contract/second-factor';
import { describeRules } from '../password-rules.ts';
import { requireSession } from './sessions.ts';

/** It does not use `route`, which would count each call as use and so defeat the idle limit. */
const accessStampRoute: ApiRoute = {
  endpoint: getAccessStamp,
  answer: async ({ db, audience, signedInAs }) =>
    readAccessStamp(db, audience, await signedInAs({ isBackground: true })),
};

export const sessionRoutes = [
  publicRoute(getPublicKey, async (call) => ({
    publicKey: await publicSignInKey(call),
    mockServer: false,
  })),
  publicRoute(getPasswordRules, ({ config, language }) => ({
    rules: describeRules(config)[language],
  })),
  publicRoute(createCaptcha, issueCaptcha),
  publicRoute(signIn, (call) => signInWithPassword(call, call.input)),
  publicRoute(startSocialLogin, (call) => beginOpenId(call, call.input.redirectUri)),
  publicRoute(socialLogin, (call) => signInWithOpenId(call, call.input)),
  publicRoute(sendRegistrationCode, (call) => sendPhoneCode(call, call.input)),
  keyed(
    publicRoute(register, (call) => requestAccount(call, call.input, attemptOf(register, call))),
  ),
  route(signOut, (call) => signOutOf(call, requireSession(call.caller), call.actor)),
  route(getUserInfo, (call) => describeCaller(call, call.caller, call.audience, call.language)),
  accessStampRoute,
];
