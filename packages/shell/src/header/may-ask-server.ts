import { tokenStore } from '@evcs/api-client';
import { useConsole } from '../console-store.ts';

/** A virtual administrator has no token, and a refused call would send them to sign in. */
export const mayAskServer = () =>
  useConsole.getState().config.loginInterception || Boolean(tokenStore.get());
