import { upkeepWorkers } from './upkeep.ts';
import type { Worker } from './worker.ts';
import { feedWorkers } from './feed.ts';
import { pullWorkers } from './pulls.ts';
import { assetWorkers } from './assets.ts';
import { orderWorkers } from './orders.ts';
import { memberWorkers } from './members.ts';
import { statsWorkers } from './stats.ts';
import { vehicleWorkers } from './vehicles.ts';
import { alarmWorkers } from './alarms.ts';
import { importWorkers } from './imports.ts';

export const workers: Worker[] = [
  ...upkeepWorkers,
  ...feedWorkers,
  ...pullWorkers,
  ...assetWorkers,
  ...orderWorkers,
  ...memberWorkers,
  ...statsWorkers,
  ...vehicleWorkers,
  ...alarmWorkers,
  ...importWorkers,
];
