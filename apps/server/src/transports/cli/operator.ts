import { Command } from 'commander';
import { addOperator } from '../../modules/operators/index.ts';
import { audited, commandLineActor } from '../../platform/audit.ts';
import { startServices } from './start-services.ts';

export const operatorCommand = new Command('operator').description('manage charging operators');

operatorCommand
  .command('add')
  .description('admit an operator with its access on, and print its keys')
  .argument('<id>', 'its 9-character OperatorID')
  .requiredOption('--name <name>', 'its name')
  .option('--json', 'print JSON')
  .action(async (id: string, { name, json }: { name: string; json?: boolean }) => {
    await using services = await startServices({
      instead: 'add the operator in the operations console (/operation/platform/operator/new)',
    });
    const auditAction = {
      actor: commandLineActor(),
      action: { zh: '新增运营商', en: 'Add an operator' },
      subject: id,
    };
    const keys = await audited(services, auditAction, (tx) =>
      addOperator(tx, services, { id, name }),
    );
    const result = { operatorId: id, ...keys };
    const lines = Object.entries(result).map(([field, value]) => `${field.padEnd(16)}${value}`);
    console.log(json ? JSON.stringify(result) : lines.join('\n'));
  });
