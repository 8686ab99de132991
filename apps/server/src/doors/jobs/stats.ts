import type { Worker } from './worker.ts';

export const statsWorkers: Worker[] = [];
