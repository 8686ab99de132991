import { tokenStore } from '@evcs/api-client';
import { useConsole } from '../console-store.ts';

/**
 * With `loginInterception` off there may be no token, and a refused call would open the sign-in
 * page.
 */
export const canCallServer = () =>
  useConsole.getState().config.loginInterception || Boolean(tokenStore.get());
