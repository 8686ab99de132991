import { useConsole } from '../console-store.ts';
import { paths } from '../constants.ts';
import { mayEnter, openSession } from '../session/session-store.ts';
import { showStatusPage, visit } from '../tabs/tabs-store.ts';
import { type Address, formatAddress, isStatusPath, signInHref } from './address.ts';
import { findScreen } from './find-screen.ts';
import { buildRouteTree } from './route-tree.ts';

/** A screen that this app has, though not for this account, is forbidden rather than unknown. */
function refusalPath(path: string) {
  const { routes, views } = useConsole.getState();
  const { tree } = buildRouteTree(routes, Object.keys(views));
  return findScreen(tree, path) ? paths.forbidden : paths.notFound;
}

/** Shows the address in its tab, or answers with where to go instead. */
export async function guard(address: Address, signal: AbortSignal): Promise<string | undefined> {
  const session = mayEnter() ? await openSession() : undefined;
  if (signal.aborted) return undefined;

  if (isStatusPath(address.path)) {
    showStatusPage(address.path === paths.forbidden ? 403 : 404);
    return undefined;
  }
  if (!session) return signInHref(address, useConsole.getState().config.recordRoute);

  const screen = findScreen(session.tree, address.path);
  if (!screen) return refusalPath(address.path);
  if (screen.fullPath !== address.path) return formatAddress({ ...address, path: screen.fullPath });
  visit(screen, address.query);
  return undefined;
}
