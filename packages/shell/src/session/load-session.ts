import { call, tokenStore } from '@evcs/api-client';
import type { getRouters, getUserInfo } from '@evcs/contract/session';
import { audienceProfiles } from '@evcs/domain/audiences';
import { filterRoutes } from '@evcs/domain/routes';
import { t } from '@lingui/core/macro';
import { useConsole } from '../console-store.ts';
import { adminRole } from '../constants.ts';
import { logError } from '../errors/error-log.ts';
import { buildRouteTree } from '../routing/route-tree.ts';
import { malformed, routesSchema, userInfoSchema } from './response-schemas.ts';
import type { Account, Session } from './session-store.ts';

export async function loadAccount(): Promise<Account> {
  if (!useConsole.getState().config.loginInterception) {
    const grants = { admin: true, roles: [], ability: [], permissions: [] };
    return { name: t`admin (sign-in is off)`, grants };
  }
  const answer = userInfoSchema.safeParse(
    await call<typeof getUserInfo>({ method: 'GET', path: '/comm/user/getUserInfo' }, {}),
  );
  if (!answer.success) {
    throw malformed(
      t`The user-info core interface is abnormal. Check the JSON format it returns.`,
      answer.error,
    );
  }
  const { userName, avatar, systemcode, scope, accessStamp, idleMinutes } = answer.data;
  const { roles = [], ability = [], permissions = [] } = answer.data;
  return {
    name: userName || t`Guest`,
    avatar,
    systemcode,
    scopeName: scope?.name,
    accessStamp,
    idleMinutes,
    grants: { admin: roles.includes(adminRole), roles, ability, permissions },
  };
}

async function loadRoutes({ systemcode }: Account) {
  const { audience, routes, config } = useConsole.getState();
  // With interception off there may be no token, and so no account for the server to filter by.
  if (config.routeMode !== 'all' || !tokenStore.get()) return routes;

  const input = { systemcode: systemcode ?? String(audienceProfiles[audience].systemCode) };
  const answer = routesSchema.safeParse(
    await call<typeof getRouters>({ method: 'GET', path: '/comm/user/getRouters' }, input),
  );
  if (!answer.success)
    throw malformed(t`The route list was returned in the wrong format.`, answer.error);
  return answer.data;
}

export async function loadTree(account: Account): Promise<Session['tree']> {
  const { views, config } = useConsole.getState();
  const routes = await loadRoutes(account);
  const filtered = config.rolesControl && config.routeMode !== 'visit';
  const allowed = filtered ? filterRoutes(routes, account.grants) : routes;

  const { tree, skipped } = buildRouteTree(allowed, Object.keys(views));
  for (const { fullPath, component } of skipped) {
    logError(t`The route ${fullPath} was skipped: this console has no view named ${component}.`);
  }
  return tree;
}

export async function loadSession(): Promise<Session> {
  const account = await loadAccount();
  return { account, tree: await loadTree(account) };
}
