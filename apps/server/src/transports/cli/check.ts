import { Command } from 'commander';
import { checkBooks } from '../../modules/checks/index.ts';
import { startServices } from './start-services.ts';

export const checkCommand = new Command('check')
  .description('exit 0 when the books balance and the statistics equal the orders')
  .option('--demo', "check the demo's data")
  .option('--json', 'print JSON')
  .action(async ({ demo, json }: { demo?: boolean; json?: boolean }) => {
    await using services = await startServices({
      demo,
      readOnly: true,
      instead: 'run the check from the operations console (/operation/task/list)',
    });
    const problems = await checkBooks(services);
    const ok = problems.length === 0;
    console.log(
      json ? JSON.stringify({ ok, problems }) : ok ? 'Everything adds up.' : problems.join('\n'),
    );
    if (!ok) process.exitCode = 1;
  });
