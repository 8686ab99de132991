import { flushSync } from 'react-dom';
import { queryClient } from '../console-store.ts';
import { paths } from '../constants.ts';
import { type Address, formatAddress } from '../routing/address.ts';
import { findScreen } from '../routing/find-screen.ts';
import { currentAddress, replaceWith } from '../routing/navigate.ts';
import { followRoutes, useTabs } from '../tabs/tabs-store.ts';
import { loadAccount, loadTree } from './load-session.ts';
import { type Account, type Session, useSession } from './session-store.ts';

const accessOf = ({ accessStamp, grants }: Account) => JSON.stringify([accessStamp, grants]);

function showForbidden(refused: Address) {
  useSession.setState({ refused });
  replaceWith(paths.forbidden);
}

function applyNewAccess(session: Session) {
  const hadActiveTab = useTabs.getState().activeKey !== undefined;
  // The pages must drop what is no longer allowed first, or they would ask for it again.
  flushSync(() => {
    useSession.setState({ session });
    followRoutes(session.tree);
  });
  void queryClient.invalidateQueries();

  const address = currentAddress();
  const { refused } = useSession.getState();
  if (address.path === paths.forbidden) {
    if (refused && findScreen(session.tree, refused.path)) replaceWith(formatAddress(refused));
  } else if (hadActiveTab && !findScreen(session.tree, address.path)) {
    showForbidden(address);
  }
}

async function reload() {
  const { session: before, opening } = useSession.getState();
  if (!before) return;
  const account = await loadAccount();
  const isSame = accessOf(account) === accessOf(before.account);
  const tree = isSame ? before.tree : await loadTree(account);
  // Someone else may have signed in meanwhile.
  if (useSession.getState().opening !== opening) return;
  if (isSame) useSession.setState({ session: { account, tree } });
  else applyNewAccess({ account, tree });
}

let lastReload = Promise.resolve();

/**
 * Loads the account again and, if its access has changed, its menus, tabs and data too. Reloads take
 * turns, so that an older answer never replaces a newer one. One that fails leaves the session as it
 * is, and the next check of the access stamp tries again.
 */
export function reloadSession(): Promise<void> {
  lastReload = lastReload.then(reload).catch(() => undefined);
  return lastReload;
}

let isCheckingRefusal = false;

/** A 403 may only mean that the page was drawn for access that has since changed, so that is checked first. */
export async function handleForbidden() {
  const before = useSession.getState().session;
  if (!before || isCheckingRefusal) return;
  const address = currentAddress();
  isCheckingRefusal = true;
  await reloadSession();
  isCheckingRefusal = false;
  const isUnchanged = useSession.getState().session?.tree === before.tree;
  const isStillThere = currentAddress().path === address.path;
  if (isUnchanged && isStillThere && address.path !== paths.forbidden) showForbidden(address);
}
