import type { Worker } from './worker.ts';

export const orderWorkers: Worker[] = [];
