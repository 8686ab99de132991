import { purgeVehicles, purgeVehiclesJob } from '../../modules/vehicles/retention.ts';
import { worker } from './worker.ts';

export const vehicleWorkers = [worker(purgeVehiclesJob, (run) => purgeVehicles(run, run.signal))];
