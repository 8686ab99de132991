import type { Worker } from './worker.ts';

export const importWorkers: Worker[] = [];
