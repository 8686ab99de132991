import { getPublicKey, getRouters, getUserInfo, signIn, signOut } from '@evcs/contract/session';
import { filterRoutes } from '@evcs/domain/routes';
import { describeCaller } from '../../../modules/identity/describe-caller.ts';
import { endSession } from '../../../modules/identity/sessions.ts';
import { publicSignInKey } from '../../../modules/identity/sign-in-key.ts';
import { signInWithPassword } from '../../../modules/identity/sign-in.ts';
import { consoleRoutes } from '../../../platform/console-routes.ts';
import { publicRoute, route } from '../route.ts';

export const sessionRoutes = [
  publicRoute(getPublicKey, async (call) => ({
    publicKey: await publicSignInKey(call),
    mockServer: false,
  })),
  publicRoute(signIn, (call) => signInWithPassword(call, call, call.input)),
  route(signOut, ({ db, caller }) => endSession(db, caller.sessionId).then(() => null)),
  route(getUserInfo, (call) => describeCaller(call, call.caller, call.audience, call.language)),
  route(getRouters, ({ audience, caller }) =>
    filterRoutes(consoleRoutes[audience], { ...caller, admin: caller.roles.includes('admin') }),
  ),
];
