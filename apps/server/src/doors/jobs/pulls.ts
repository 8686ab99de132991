import type { Worker } from './worker.ts';

export const pullWorkers: Worker[] = [];
