import { call } from '@evcs/api-client';
import type { signOut as signOutCall } from '@evcs/contract/session';
import { useConsole } from '../console-store.ts';
import { paths, signOutTimeoutMs } from '../constants.ts';
import { signInHref } from '../routing/address.ts';
import { currentAddress, replaceWith } from '../routing/navigate.ts';
import { endSession } from './session-store.ts';

/** Does nothing on the sign-in page, so several calls refused at once give one message. */
export function returnToSignIn(reason?: string) {
  const from = currentAddress();
  if (from.path === paths.signIn) return;
  endSession(reason);
  replaceWith(signInHref(from, useConsole.getState().config.recordRoute));
}

export const signOut = () => signOutBecause(undefined);

export async function signOutBecause(reason: string | undefined) {
  // A server that is down must not keep anyone signed in at this browser.
  await call<typeof signOutCall>(
    { method: 'POST', path: '/comm/user/loginOut' },
    {},
    { timeoutMs: signOutTimeoutMs },
  ).catch(() => null);
  returnToSignIn(reason);
}
