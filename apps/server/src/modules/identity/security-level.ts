import { builtInRoles, type SeparatedRole, separatedRoles } from '@evcs/domain/roles';
import { everything } from '@evcs/domain/scope';
import { addDays, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { audited, commandLineActor } from '../../platform/audit.ts';
import { isLevelThree } from '../../platform/config.ts';
import type { Tx } from '../../platform/db/db.ts';
import type { Services } from '../../platform/services.ts';
import { dutyOf, selectGrants } from './access/grants.ts';
import { createAccount } from './create-account.ts';
import { generatePassword } from './passwords.ts';

/** Makes one of the three administrators, and gives its first password. */
export async function addAdministrator(
  tx: Tx,
  username: string,
  role: SeparatedRole,
  now: Date,
): Promise<string> {
  const password = generatePassword();
  await createAccount(
    tx,
    {
      audience: 'operations',
      username,
      displayName: builtInRoles[role].name.zh,
      password,
      roles: [role],
      scope: everything,
    },
    now,
  );
  return password;
}

async function addMissingAdministrators(tx: Tx, now: Date): Promise<string[]> {
  const accounts = await selectGrants(tx).select('status').execute();
  const taken = new Set(accounts.map(({ username }) => username.toLowerCase()));
  const lines = [];
  for (const role of separatedRoles) {
    if (
      accounts.some(
        ({ roles, status, scopeInForce }) =>
          dutyOf(roles) === role && status === 'active' && scopeInForce?.kind === 'everything',
      )
    )
      continue;
    let username: string = role;
    for (let number = 2; taken.has(username); number++) username = `${role}-${number}`;
    lines.push(`  ${username.padEnd(18)}${await addAdministrator(tx, username, role, now)}`);
  }
  return lines.length > 0
    ? [
        'Give each of these new accounts to a different person. This is the only time that the passwords are shown.',
        ...lines,
      ]
    : [];
}

/** Brings the database to this server's security settings, and gives what the administrator must be told of that. */
export async function applySecurityLevel(services: Services): Promise<string[]> {
  const { db, config } = services;
  const now = services.now();
  const locksUnusedSince =
    config.EVCS_UNUSED_DAYS > 0 ? sql<Date>`coalesce(locks_unused_since, ${now})` : null;
  const stored = await db.selectFrom('installation').selectAll().executeTakeFirstOrThrow();
  if (Boolean(stored.locksUnusedSince) !== Boolean(locksUnusedSince))
    await db.updateTable('installation').set({ locksUnusedSince }).execute();
  const securityLevel = config.EVCS_SECURITY_LEVEL;
  if (stored.securityLevel === securityLevel) return [];

  const action = {
    zh: `安全级别改为 ${securityLevel} 级`,
    en: `Set the security level to ${securityLevel}`,
  };
  return audited(services, { actor: commandLineActor(), action }, async (tx) => {
    // Of several servers that start together, one makes the change.
    const changed = await tx
      .updateTable('installation')
      .set({ securityLevel })
      .where('securityLevel', '<>', securityLevel)
      .returning('demo')
      .executeTakeFirst();
    if (!changed || !isLevelThree(config)) return [];
    await tx
      .updateTable('sessions')
      .set({ revokedAt: now, revokedFor: 'securityLevel' })
      .where('revokedAt', 'is', null)
      .execute();
    const firstLock = addDays(dayOf(stored.locksUnusedSince ?? now), config.EVCS_UNUSED_DAYS);
    return [
      '\nSecurity level 3 is now on.',
      '- Everyone is signed out, wall displays too. The next sign-in adds a second factor, and replaces a weak password.',
      '- A program that signs in with a password now needs an API key, from the personal centre.',
      '- Users, roles, menus and the system log pass from `admin` to three separate administrators.',
      ...(config.EVCS_UNUSED_DAYS > 0
        ? [`- Unused accounts are locked from ${firstLock}, and none before.`]
        : []),
      ...(await addMissingAdministrators(tx, now)),
    ];
  });
}
