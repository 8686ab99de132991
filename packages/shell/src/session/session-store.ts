import type { AccessGrants } from '@evcs/access';
import { tokenStore } from '@evcs/api-client';
import { t } from '@lingui/core/macro';
import { notifications } from '@mantine/notifications';
import { create } from 'zustand';
import { queryClient, useConsole } from '../console-store.ts';
import { clearErrorLog } from '../errors/error-log.ts';
import type { Address } from '../routing/address.ts';
import type { RouteNode } from '../routing/route-tree.ts';
import { resetTabs } from '../tabs/tabs-store.ts';
import type { SignInStep } from '@evcs/contract/endpoint';

export interface Account {
  name: string;
  avatar?: string;
  systemcode?: string;
  scopeName?: string;
  /** The console signs out by itself after so long without a key or a click. */
  idleMinutes?: number | undefined;
  /**
   * The stamp changes whenever the account's access does. A server with only the basic calls sends
   * none.
   */
  accessStamp?: string;
  grants: AccessGrants;
}

export interface Session {
  account: Account;
  tree: RouteNode[];
}

interface SessionState {
  session?: Session;
  opening?: Promise<Session | undefined>;
  /** The address that last led to the 403 page, which opens if access to it is then granted. */
  refused?: Address;
  /** A sign-in whose token works only after these steps. */
  unfinished?: { steps: SignInStep[]; resume: () => Promise<void> };
  /** Why the last session ended or could not begin, for the sign-in page to say. */
  failure?: string;
}

export const useSession = create<SessionState>(() => ({}));

export const mayEnter = () =>
  Boolean(tokenStore.get()) || !useConsole.getState().config.loginInterception;

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Forgets everything about the account. */
export function endSession(failure?: string) {
  tokenStore.clear();
  useSession.setState({ failure }, true);
  resetTabs([]);
  queryClient.clear();
  clearErrorLog();
  notifications.clean();
}

const importLoader = () =>
  import('./load-session.ts').catch((cause: unknown) => {
    throw new Error(
      t`A new version may have been released, or the network is down. Reloading usually helps.`,
      { cause },
    );
  });

/** Loads the account and its routes, once. If that fails, the session ends with the reason. */
export function openSession(): Promise<Session | undefined> {
  const begun = useSession.getState().opening;
  // The session may have been loaded again since it was opened.
  if (begun) return begun.then(() => useSession.getState().session);

  const isCurrent = () => useSession.getState().opening === opening;
  const opening: Promise<Session | undefined> = importLoader()
    .then(({ loadSession }) => loadSession())
    .then(
      (session) => {
        if (!isCurrent()) return undefined;
        resetTabs(session.tree);
        useSession.setState({ session });
        return session;
      },
      (error: unknown) => {
        if (isCurrent()) endSession(messageOf(error));
        return undefined;
      },
    );
  useSession.setState({ opening, failure: undefined });
  return opening;
}
