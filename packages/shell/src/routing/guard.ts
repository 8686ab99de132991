import { useConsole } from '../console-store.ts';
import { paths } from '../constants.ts';
import { reloadSession } from '../session/reload-session.ts';
import { mayEnter, openSession, useSession } from '../session/session-store.ts';
import { showStatusPage, visit } from '../tabs/tabs-store.ts';
import { type Address, formatAddress, isStatusPath, signInHref } from './address.ts';
import { findScreen } from './find-screen.ts';
import { buildRouteTree } from './route-tree.ts';

/** A screen that this app has, though not for this account, is forbidden rather than unknown. */
function isAppScreen(path: string) {
  const { routes, views } = useConsole.getState();
  const { tree } = buildRouteTree(routes, Object.keys(views));
  return findScreen(tree, path) !== undefined;
}

/** Opens the address in its tab, or returns the address to redirect to. */
export async function guard(address: Address, signal: AbortSignal): Promise<string | undefined> {
  const session = mayEnter() ? await openSession() : undefined;
  if (signal.aborted) return undefined;

  if (isStatusPath(address.path)) {
    showStatusPage(address.path === paths.forbidden ? 403 : 404);
    return undefined;
  }
  if (!session) return signInHref(address, useConsole.getState().config.recordRoute);

  let screen = findScreen(session.tree, address.path);
  if (!screen) {
    if (!isAppScreen(address.path)) return paths.notFound;
    // The screen may have been granted a moment ago.
    await reloadSession();
    const reloaded = useSession.getState().session;
    // If the reload ended the session, the sign-in page is already on its way.
    if (signal.aborted || !reloaded) return undefined;
    screen = findScreen(reloaded.tree, address.path);
  }
  if (!screen) {
    useSession.setState({ refused: address });
    return paths.forbidden;
  }
  if (screen.fullPath !== address.path) return formatAddress({ ...address, path: screen.fullPath });
  visit(screen, address.query);
  return undefined;
}
