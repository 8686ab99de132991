import { call } from '@evcs/api-client';
import type { socialLogin, startSocialLogin } from '@evcs/contract/session';
import { t } from '@lingui/core/macro';
import { formatQuery, parseQuery } from '../../routing/address.ts';
import { currentAddress } from '../../routing/navigate.ts';
import { enter } from '../sign-in.ts';

const storageKey = 'socialLogin';

/** A redirect URI cannot have a fragment, so the provider returns to the page itself. */
export async function redirectToProvider() {
  const { url, flow } = await call<typeof startSocialLogin>(
    { method: 'POST', path: '/socialLogin/start' },
    { redirectUri: location.origin + location.pathname },
  );
  sessionStorage.setItem(storageKey, formatQuery({ ...currentAddress().query, flow }));
  location.assign(url);
}

export async function handleProviderCallback() {
  const { flow, redirect } = parseQuery(sessionStorage.getItem(storageKey) ?? '');
  sessionStorage.removeItem(storageKey);
  const answer = await call<typeof socialLogin>(
    { method: 'POST', path: '/socialLogin' },
    { ...currentAddress().query, flow },
  );
  await enter(answer, {
    redirect,
    withoutToken: t`The core login interface is abnormal: it returned no token.`,
  });
}
