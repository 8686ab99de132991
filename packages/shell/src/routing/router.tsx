import { tokenStore } from '@evcs/api-client';
import {
  createHashHistory,
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  Outlet,
  redirect,
  RouterProvider,
  useRouterState,
} from '@tanstack/react-router';
import { navigationBar, paths } from '../constants.ts';
import { LoadFailure } from '../errors/load-failure.tsx';
import { StatusPage } from '../errors/status-page.tsx';
import { Shell } from '../layouts/shell.tsx';
import { PageLoading } from '../loading/page-loading.tsx';
import { ProgressBar } from '../loading/progress-bar.tsx';
import { SessionSync } from '../session/session-sync.tsx';
import { useSession } from '../session/session-store.ts';
import { entrancePaths } from '../sign-in/entrance-paths.ts';
import { useTabs } from '../tabs/tabs-store.ts';
import { formatQuery, parseAddress, parseQuery } from './address.ts';
import { guard } from './guard.ts';

/** The shell, or for a visitor who is not signed in, the bare 403 or 404 page. */
function ConsoleScreen() {
  const session = useSession((state) => state.session);
  const status = useTabs((state) => state.status);
  if (!session) return status ? <StatusPage status={status} /> : <PageLoading />;
  return (
    <>
      <SessionSync />
      <Shell session={session} />
    </>
  );
}

function Root() {
  const loading = useRouterState({ select: (state) => state.isLoading });
  return (
    <>
      <ProgressBar active={loading} pace={navigationBar} />
      <Outlet />
    </>
  );
}

const root = createRootRoute({ component: Root });

function redirectIfSignedIn() {
  if (tokenStore.get()) redirect({ href: paths.root, replace: true, throw: true });
}

const signIn = createRoute({
  getParentRoute: () => root,
  path: paths.signIn,
  component: lazyRouteComponent(() => import('../sign-in/sign-in-page.tsx'), 'SignInPage'),
  beforeLoad: redirectIfSignedIn,
});

const register = createRoute({
  getParentRoute: () => root,
  path: entrancePaths.register,
  component: lazyRouteComponent(() => import('../register/register-page.tsx'), 'RegisterPage'),
  beforeLoad: redirectIfSignedIn,
});

const callback = createRoute({
  getParentRoute: () => root,
  path: entrancePaths.callback,
  component: lazyRouteComponent(
    () => import('../sign-in/other-ways/callback-page.tsx'),
    'CallbackPage',
  ),
});

// The account's routes are data that changes with each sign-in, so one route takes them all.
// Its parent draws the shell, which therefore stays mounted from one address to the next.
const shell = createRoute({ getParentRoute: () => root, id: 'shell', component: ConsoleScreen });

const anyScreen = createRoute({
  getParentRoute: () => shell,
  path: '$',
  beforeLoad: async ({ location, abortController }) => {
    const address = parseAddress(location.pathname + location.searchStr);
    const href = await guard(address, abortController.signal);
    if (href) redirect({ href, replace: true, throw: true });
  },
});

const router = createRouter({
  routeTree: root.addChildren([signIn, register, callback, shell.addChildren([anyScreen])]),
  history: createHashHistory(),
  parseSearch: parseQuery,
  stringifySearch: formatQuery,
  defaultErrorComponent: LoadFailure,
  defaultPendingComponent: PageLoading,
  defaultPendingMinMs: 0,
});

export const ConsoleRouter = () => <RouterProvider router={router} />;
