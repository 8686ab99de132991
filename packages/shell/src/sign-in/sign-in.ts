import { call, encryptCredentials, tokenStore } from '@evcs/api-client';
import type { InputOf, OutputOf } from '@evcs/contract/endpoint';
import type { signIn as signInCall } from '@evcs/contract/session';
import { t } from '@lingui/core/macro';
import { notifications } from '@mantine/notifications';
import { useConsole } from '../console-store.ts';
import { messageDurationMs } from '../constants.ts';
import { landingHref } from '../routing/find-screen.ts';
import { currentAddress, replaceWith } from '../routing/navigate.ts';
import { endSession, openSession, useSession } from '../session/session-store.ts';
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

/** Starts a session from the response of any kind of sign-in call. */
export async function enter(
  answer: Partial<OutputOf<typeof signInCall>> | null | undefined,
  { redirect, withoutToken }: { redirect: string | undefined; withoutToken: string },
) {
  if (typeof answer?.token !== 'string' || !answer.token) throw new Error(withoutToken);
  // With interception off, a session without a token may be open already.
  endSession();
  tokenStore.set(answer.token);
  async function resume() {
    const session = await openSession();
    if (!session) return;
    useSession.setState({ unfinished: undefined });
    greet(session.account.name);
    replaceWith(landingHref(session.tree, redirect));
  }
  if (answer.steps?.length) useSession.setState({ unfinished: { steps: answer.steps, resume } });
  else await resume();
}

export async function signIn(credentials: InputOf<typeof signInCall>) {
  const body = useConsole.getState().config.loginRsa
    ? await encryptCredentials(credentials)
    : credentials;
  await enter(await call<typeof signInCall>({ method: 'POST', path: '/comm/user/login' }, body), {
    redirect: currentAddress().query.redirect,
    withoutToken: t`The sign-in interface did not return a token.`,
  });
}
