import type { Worker } from './worker.ts';

export const vehicleWorkers: Worker[] = [];
