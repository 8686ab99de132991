import { Command } from 'commander';
import { rebuildStatistics } from '../../modules/checks/index.ts';
import { startServices } from './start-services.ts';

export const rebuildCommand = new Command('rebuild')
  .description('sum the statistics afresh, should evcs check find that they differ')
  .option('--demo', "rebuild the demo's")
  .option('--skip-orders', 'only assets, live states and availability, which is much quicker')
  .action(async ({ demo, skipOrders }: { demo?: boolean; skipOrders?: boolean }) => {
    await using services = await startServices({
      demo,
      instead: 'choose "Rebuild statistics" on the reconciliation screen of the operations console',
    });
    await rebuildStatistics(services.db, { skipOrders }, services.disk.untilFull());
  });
