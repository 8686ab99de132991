import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { measureAvailability, measureAvailabilityJob } from './measure.ts';
import { availabilityRoutes } from './routes.ts';
import { checkAvailabilitySums } from './sums.ts';
import { availabilityTables } from './tables.ts';

/** Availability, idle connectors and the reconciliation of energy. */
export const availabilityModule = defineModule({
  routes: availabilityRoutes,
  tables: availabilityTables,
  jobs: [
    worker(measureAvailabilityJob, ({ db, now, signal }) => measureAvailability(db, now(), signal)),
  ],
  checks: [checkAvailabilitySums],
});

export { longOfflineListing, zeroEnergyListing } from './idle-connectors.ts';
export { isDown, isMeasuredThrough, measureAgain, measureAvailability } from './measure.ts';
export {
  availabilityOf,
  readAvailability,
  readAvailabilityBy,
  sumAvailability,
} from './queries.ts';
export { followRegister, resumAvailability } from './sums.ts';
