import * as calls from '@evcs/contract/api-keys';
import { labels } from '@evcs/contract/labels';
import { userLabels } from '@evcs/contract/users';
import {
  isAdministrative,
  isPermission,
  type Permission,
  permissionProfiles,
} from '@evcs/domain/permissions';
import { holdsScope, type Scope } from '@evcs/domain/scope';
import type { Language } from '@evcs/domain/text';
import { addMonths, dayOf, toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { isLevelThree } from '../../../platform/config.ts';
import { allOf, type Condition, contains, hasId } from '../../../platform/db/conditions.ts';
import type { Db, Tx } from '../../../platform/db/db.ts';
import type { Listing } from '../../../platform/db/paging.ts';
import { sheetOf } from '../../../platform/export/sheet.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import { badField, conflict, notFound } from '../../../platform/refusal.ts';
import type { Services } from '../../../platform/services.ts';
import type { Caller } from '../../../platform/viewer.ts';
import { listRoutes } from '../../../transports/http/list-routes.ts';
import { type Call, command, route } from '../../../transports/http/route.ts';
import { fromAccounts, scopeInForce } from '../access/grants.ts';
import { heldBy, operatorNameOf, requireFit, scopeName } from '../access/scopes.ts';
import { lockAccount } from '../profile/save-profile.ts';
import { hashOf, randomText, requireSession } from '../sign-in/sessions.ts';
import { keyPrefix } from './resume-key.ts';

const maxKeys = 20;
const maxMonths = 24;

const named = (permissions: readonly string[], language: Language) =>
  permissions
    .filter(isPermission)
    .map((id) => ({ id, name: permissionProfiles[id].label[language] }));

/** A key makes no keys. At level 3 it has no administrator's power either, since those need a second factor. */
const givable = ({ caller, config }: Pick<Services, 'config'> & { caller: Caller }): Permission[] =>
  caller.permissions.filter(
    (name) => !name.startsWith('api-key:') && !(isLevelThree(config) && isAdministrative(name)),
  );

const selectKeys = (db: Db, whose: Condition) =>
  fromAccounts(db)
    .innerJoin('apiKeys', 'apiKeys.accountId', 'accounts.id')
    .selectAll('apiKeys')
    .select(['username', operatorNameOf(sql<Scope>`api_keys.scope`).as('operatorName')])
    .where(allOf(whose));

const keyListing = (
  { db, input, language, now }: Call<typeof calls.listApiKeys | typeof calls.listOwnApiKeys>,
  whose: Condition,
): Listing<
  InferResult<ReturnType<typeof selectKeys>>[number],
  calls.ApiKey,
  'createdAt' | 'endsOn' | 'usedAt'
> => ({
  rows: selectKeys(db, allOf(whose, contains(['apiKeys.name', 'username', 'ending'], input.q))),
  sorts: { createdAt: 'createdAt', endsOn: 'endsOn', usedAt: 'usedAt' },
  defaultSort: '-createdAt',
  tieBreaker: 'id',
  present: ({ id, name, ending, username, endsOn, ...key }) => ({
    id: String(id),
    name,
    ending,
    username,
    endsOn,
    state: key.revokedAt ? 'revoked' : endsOn < dayOf(now()) ? 'ended' : 'active',
    permissions: named(key.permissions, language),
    scopeName: scopeName({ scopeInForce: key.scope, operatorName: key.operatorName }, language),
    createdAt: toIso(key.createdAt),
    usedAt: ifKnown(key.usedAt, toIso),
  }),
});

const sheet = sheetOf<calls.ApiKey>(calls.keyLabels.keys, (column) => [
  column.text(labels.name, (key) => key.name),
  column.text(calls.keyLabels.ending, (key) => key.ending),
  column.text(userLabels.username, (key) => key.username),
  column.text(labels.status, (key, language) => calls.keyStates[key.state].label[language]),
  column.text(userLabels.permissions, (key) => key.permissions.map(({ name }) => name).join('; ')),
  column.text(labels.scope, (key) => key.scopeName),
  column.text(calls.keyLabels.endsOn, (key) => key.endsOn),
  column.time(userLabels.lastUsed, (key) => key.usedAt),
]);

async function revoke(
  { tx, input, now }: { tx: Tx; input: { id: string }; now: () => Date },
  whose: Condition,
) {
  const { id } = await selectKeys(tx, whose)
    .where(hasId('apiKeys.id', input.id))
    .executeTakeFirstOrThrow(notFound);
  await tx
    .updateTable('apiKeys')
    .set({ revokedAt: now() })
    .where('id', '=', id)
    .where('revokedAt', 'is', null)
    .execute();
  return null;
}

const own = ({ caller }: { caller: Caller }) => {
  requireSession(caller);
  return sql<boolean>`accounts.id = ${caller.accountId}`;
};
const inScope = ({ province, caller }: Pick<Services, 'province'> & { caller: Caller }) =>
  heldBy({ province, scope: caller.scope }, scopeInForce);

export const apiKeyRoutes = [
  ...listRoutes(calls.listApiKeys, { listing: (call) => keyListing(call, inScope(call)), sheet }),
  command(calls.revokeApiKey, (call) => revoke(call, inScope(call))),
  ...listRoutes(calls.listOwnApiKeys, { listing: (call) => keyListing(call, own(call)), sheet }),
  command(calls.revokeOwnApiKey, (call) => revoke(call, own(call))),
  route(calls.getKeyPermissions, (call) => named(givable(call), call.language)),

  command(calls.createApiKey, async (call) => {
    const { tx, caller, province, audience, input, now } = call;
    const { accountId, username } = caller;
    const today = dayOf(now());
    const scope = input.scope ?? caller.scope;
    if (input.endsOn < today || input.endsOn > addMonths(today, maxMonths))
      throw badField('endsOn', {
        zh: `有效期须在今天至 ${maxMonths} 个月之内`,
        en: `It must end between today and ${maxMonths} months from now`,
      });
    if (!holdsScope(province, caller.scope, scope))
      throw badField('scope', {
        zh: '不能超出您的数据范围',
        en: 'It must lie within your own scope',
      });
    requireFit({ audience, username }, scope);
    const permissions = givable(call).filter((name) => input.permissions.includes(name));
    const stray = input.permissions.find((asked) => !permissions.some((name) => name === asked));
    if (stray)
      throw badField('permissions', {
        zh: `您不能把权限“${stray}”授予密钥`,
        en: `You cannot give a key the permission “${stray}”`,
      });

    await lockAccount(tx, accountId);
    const active = await selectKeys(tx, own(call))
      .where('revokedAt', 'is', null)
      .where('endsOn', '>=', today)
      .execute();
    if (active.length >= maxKeys)
      throw conflict({
        zh: `每个账号最多 ${maxKeys} 个有效密钥`,
        en: `An account can have at most ${maxKeys} active keys`,
      });
    if (active.some(({ name }) => name === input.name))
      throw badField('name', { zh: '已有同名的有效密钥', en: 'An active key has that name' });
    const key = keyPrefix + randomText();
    const { id } = await tx
      .insertInto('apiKeys')
      .values({
        ...input,
        accountId,
        permissions,
        scope,
        tokenHash: hashOf(key),
        ending: key.slice(-4),
        createdAt: now(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return { id: String(id), key };
  }),
];
