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
import { authenticate } from '../../../modules/identity/authenticate.ts';
import { describeCaller, readAccessStamp } from '../../../modules/identity/describe-caller.ts';
import { issueCaptcha } from '../../../modules/identity/entrance/captcha.ts';
import { beginOpenId, signInWithOpenId } from '../../../modules/identity/entrance/open-id.ts';
import { sendPhoneCode } from '../../../modules/identity/entrance/phone-codes.ts';
import { publicSignInKey } from '../../../modules/identity/sign-in-key.ts';
import { signInWithPassword, signOutOf } from '../../../modules/identity/sign-in.ts';
import { receiveRequest } from '../../../workflows/operators/review-application.ts';
import { type ApiRoute, attemptOf, keyed, publicRoute, route } from '../route.ts';

/** It does not use `route`, which would count each call as use and so defeat the idle limit. */
const accessStampRoute: ApiRoute = {
  endpoint: getAccessStamp,
  async answer({ db, audience, token, now, onSignedIn }) {
    const caller = await authenticate(db, audience, token, now(), { isBackground: true });
    onSignedIn(caller.accountId);
    return readAccessStamp(db, audience, caller);
  },
};

export const sessionRoutes = [
  publicRoute(getPublicKey, async (call) => ({
    publicKey: await publicSignInKey(call),
    mockServer: false,
  })),
  publicRoute(createCaptcha, issueCaptcha),
  publicRoute(signIn, (call) => signInWithPassword(call, call.input)),
  publicRoute(startSocialLogin, (call) => beginOpenId(call, call.input.redirectUri)),
  publicRoute(socialLogin, (call) => signInWithOpenId(call, call.input)),
  publicRoute(sendRegistrationCode, (call) => sendPhoneCode(call, call.input)),
  keyed(
    publicRoute(register, (call) => receiveRequest(call, call.input, attemptOf(register, call))),
  ),
  route(signOut, (call) => signOutOf(call, call.caller.sessionId, call.actor)),
  route(getUserInfo, (call) => describeCaller(call, call.caller, call.audience, call.language)),
  accessStampRoute,
];
