import { forgetKeys, forgetKeysJob } from '../../platform/idempotency.ts';
import { worker } from './worker.ts';

export const memberWorkers = [worker(forgetKeysJob, ({ db, now }) => forgetKeys(db, now()))];
