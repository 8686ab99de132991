import { username as validName } from '@evcs/contract/users';
import { type SeparatedRole, separatedRoles } from '@evcs/domain/roles';
import type { Text } from '@evcs/domain/text';
import { Command, Option } from 'commander';
import * as z from 'zod';
import {
  addAdministrator,
  disableAccount,
  enableAccount,
  findByName,
  giveNewPassword,
  removeFactor,
} from '../../modules/identity/index.ts';
import { audited, commandLineActor } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';
import { parseInput } from '../../platform/refusal.ts';
import { SetupError } from '../../platform/setup-error.ts';
import { startServices } from './start-services.ts';

export const userCommand = new Command('user').description('manage accounts');

/** Makes one change in the system log, and prints what it gives. */
async function change(
  name: string,
  action: Text,
  work: (tx: Tx, now: Date) => Promise<string | void>,
): Promise<void> {
  await using services = await startServices({
    // An administrator who is locked out must be able to sign in.
    runsOnFullDisk: true,
    instead: 'make the change in the operations console (/evcs/userManagement)',
  });
  const printed = await audited(
    services,
    { actor: commandLineActor(), action, subject: name },
    (tx) => work(tx, services.now()),
  );
  if (printed) console.log(printed);
}

const subcommand = (name: string, description: string) =>
  userCommand.command(name).description(description).argument('<name>', 'its username');

subcommand(
  'reset-password',
  'print a new password for an account, sign it out and forget its failed sign-ins',
).action((name: string) =>
  change(name, { zh: '重置密码', en: 'Reset a password' }, async (tx, now) => {
    const account = await findByName(tx, name);
    if (account.status !== 'active')
      console.error(`The account is ${account.status}, so it cannot sign in yet.`);
    return giveNewPassword(tx, account, now);
  }),
);

subcommand('reset-second-factor', "remove an account's second factor, and sign it out").action(
  (name: string) =>
    change(name, { zh: '重置动态口令', en: 'Reset a second factor' }, async (tx, now) =>
      removeFactor(tx, await findByName(tx, name), now),
    ),
);

async function findApproved(tx: Tx, name: string) {
  const account = await findByName(tx, name);
  if (account.status === 'requested')
    throw new SetupError(`the request for ${name} is not yet approved`);
  return account;
}

subcommand('enable', 'enable an account that is disabled, or locked for being unused').action(
  (name: string) =>
    change(name, { zh: '启用用户', en: 'Enable a user' }, async (tx, now) =>
      enableAccount(tx, await findApproved(tx, name), now),
    ),
);

subcommand('disable', 'disable an account, and sign it out').action((name: string) =>
  change(name, { zh: '停用用户', en: 'Disable a user' }, async (tx, now) =>
    disableAccount(tx, await findApproved(tx, name), now),
  ),
);

subcommand(
  'add-administrator',
  "add one of security level 3's administrators, and print its first password",
)
  .addOption(
    new Option('--role <role>', 'which of the three').choices(separatedRoles).makeOptionMandatory(),
  )
  .action((name: string, { role }: { role: SeparatedRole }) => {
    const { username } = parseInput(z.object({ username: validName }), { username: name });
    return change(name, { zh: '新增管理员', en: 'Add an administrator' }, (tx, now) =>
      addAdministrator(tx, username, role, now),
    );
  });
