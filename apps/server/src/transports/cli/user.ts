import { Command } from 'commander';
import { resetPasswordByName } from '../../modules/identity/index.ts';
import { audited, commandLineActor } from '../../platform/audit.ts';
import { startServices } from './start-services.ts';

export const userCommand = new Command('user').description('manage accounts');

userCommand
  .command('reset-password')
  .description('print a new password for an account, sign it out and forget its failed sign-ins')
  .argument('<name>', 'its username')
  .action(async (name: string) => {
    await using services = await startServices({
      // An administrator who is locked out must be able to sign in.
      runsOnFullDisk: true,
      instead: 'reset the password in the operations console (/evcs/userManagement)',
    });
    const auditAction = {
      actor: commandLineActor(),
      action: { zh: '重置密码', en: 'Reset a password' },
      subject: name,
    };
    const { password, status } = await audited(services, auditAction, (tx) =>
      resetPasswordByName(tx, name, services.now()),
    );
    if (status !== 'active') console.error(`The account is ${status}, so it cannot sign in yet.`);
    console.log(password);
  });
