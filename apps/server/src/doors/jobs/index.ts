import { upkeepWorkers } from './upkeep.ts';
import type { Worker } from './worker.ts';

export const workers: Worker[] = [...upkeepWorkers];
