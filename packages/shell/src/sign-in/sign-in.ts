import { call, sealForSignIn, tokenStore } from '@evcs/api-client';
import type { signIn as signInCall } from '@evcs/contract/session';
import { t } from '@lingui/core/macro';
import { notifications } from '@mantine/notifications';
import { useConsole } from '../console-store.ts';
import { messageDurationMs } from '../constants.ts';
import { landingHref } from '../routing/find-screen.ts';
import { currentAddress, replaceWith } from '../routing/navigate.ts';
import { endSession, openSession } from '../session/session-store.ts';
import { partOfDay } from './part-of-day.ts';

function greet(name: string) {
  const title = {
    earlyMorning: t({ message: 'Good morning', context: 'before eight' }),
    morning: t`Good morning`,
    noon: t`Good day`,
    afternoon: t`Good afternoon`,
    evening: t`Good evening`,
  }[partOfDay(new Date().getHours())];
  notifications.show({
    title,
    message: t`Welcome back, ${name}.`,
    autoClose: messageDurationMs,
    position: 'bottom-right',
    withCloseButton: false,
  });
}

/** Enters the console with the answer of a sign-in call, of whatever kind. */
async function enter(answer: { token?: unknown } | null | undefined) {
  if (typeof answer?.token !== 'string' || !answer.token) {
    throw new Error(t`The sign-in interface did not return a token.`);
  }
  // With interception off, a session without a token may be open already.
  endSession();
  tokenStore.set(answer.token);
  const session = await openSession();
  if (!session) return;
  greet(session.account.name);
  replaceWith(landingHref(session.tree, currentAddress().query.redirect));
}

export async function signIn(credentials: { username: string; password: string }) {
  const body = useConsole.getState().config.loginRsa
    ? await sealForSignIn(credentials)
    : credentials;
  await enter(await call<typeof signInCall>({ method: 'POST', path: '/comm/user/login' }, body));
}
