import { tokenStore } from '@evcs/api-client';
import { Flex } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ComponentType, lazy, Suspense, useState } from 'react';
import { useConsole } from '../console-store.ts';
import { paths } from '../constants.ts';
import { LoadFailure } from '../errors/load-failure.tsx';
import { PageLoading } from '../loading/page-loading.tsx';
import { mayEnter } from '../session/session-store.ts';
import { entrancePaths } from '../sign-in/entrance-paths.ts';
import { formatAddress, isPublicPath, parseQuery, signInHref } from './address.ts';
import { currentAddress } from './navigate.ts';

const Router = lazy(() =>
  import('./router.tsx').then(
    ({ ConsoleRouter }) => ({ default: ConsoleRouter }),
    () => ({ default: LoadFailure }),
  ),
);

/**
 * Preloads the sign-in page unless there is a token. If that fails, the router tries again and
 * shows the error.
 */
export async function loadSignInPage(): Promise<ComponentType | undefined> {
  if (tokenStore.get()) return undefined;
  const loaded = await import('../sign-in/sign-in-page.tsx').catch(() => undefined);
  return loaded?.SignInPage;
}

/** Sends a visitor to sign in, as the guard would. Runs once, before anything is drawn. */
export function resolveInitialAddress() {
  const search = parseQuery(location.search);
  const { path: asked, query } = currentAddress();
  // An OpenID provider answers in the page's own query, since its redirect can have no fragment.
  const path = search.state && (search.code || search.error) ? entrancePaths.callback : asked;
  // Hash history would append the page's own `?a=b` to every address, so it moves into the hash.
  const address = { path, query: { ...search, ...query } };
  const href =
    mayEnter() || isPublicPath(path) || Object.values<string>(entrancePaths).includes(path)
      ? formatAddress(address)
      : signInHref(address, useConsole.getState().config.recordRoute);
  history.replaceState(null, '', `${location.pathname}#${href}`);
}

/**
 * Shows the sign-in page without the router, which is 27 kB and loads at the first change of
 * address.
 */
export function Entrance({ SignInPage }: { SignInPage?: ComponentType }) {
  const [routing, setRouting] = useState(
    () => mayEnter() || currentAddress().path !== paths.signIn,
  );
  useWindowEvent('hashchange', () => setRouting(true));
  return (
    <Flex direction="column" h="var(--evcs-window-height)">
      <Suspense fallback={<PageLoading />}>
        {routing || !SignInPage ? <Router /> : <SignInPage />}
      </Suspense>
    </Flex>
  );
}
