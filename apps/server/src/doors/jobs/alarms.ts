import type { Worker } from './worker.ts';

export const alarmWorkers: Worker[] = [];
