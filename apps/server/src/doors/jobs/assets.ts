import type { Worker } from './worker.ts';

export const assetWorkers: Worker[] = [];
