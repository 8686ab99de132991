import type { Worker } from './worker.ts';

export const memberWorkers: Worker[] = [];
