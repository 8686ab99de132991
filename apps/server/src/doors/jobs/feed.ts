import type { Worker } from './worker.ts';

export const feedWorkers: Worker[] = [];
