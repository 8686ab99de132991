import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { purgeVehicles, purgeVehiclesJob } from './retention.ts';
import { vehicleRoutes } from './routes.ts';
import { vehicleTables } from './tables.ts';

/** Vehicles' positions and tracks, from the gateway. */
export const vehiclesModule = defineModule({
  routes: vehicleRoutes,
  tables: vehicleTables,
  jobs: [worker(purgeVehiclesJob, (run) => purgeVehicles(run, run.signal))],
});

export { takeReports } from './take-reports.ts';
