import { getPublicKey, getUserInfo, signIn, signOut } from '@evcs/contract/session';
import { describeCaller } from '../../../modules/identity/describe-caller.ts';
import { endSession } from '../../../modules/identity/sessions.ts';
import { publicSignInKey } from '../../../modules/identity/sign-in-key.ts';
import { signInWithPassword } from '../../../modules/identity/sign-in.ts';
import { publicRoute, route } from '../route.ts';

export const sessionRoutes = [
  publicRoute(getPublicKey, async (call) => ({
    publicKey: await publicSignInKey(call),
    mockServer: false,
  })),
  publicRoute(signIn, (call) => signInWithPassword(call, call, call.input)),
  route(signOut, ({ db, caller }) => endSession(db, caller.sessionId).then(() => null)),
  route(getUserInfo, (call) => describeCaller(call, call.caller, call.audience, call.language)),
];
