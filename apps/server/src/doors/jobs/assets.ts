import { purgeHistory, purgeHistoryJob } from '../../modules/assets/states/history.ts';
import { worker } from './worker.ts';

export const assetWorkers = [worker(purgeHistoryJob, ({ db, now }) => purgeHistory(db, now()))];
