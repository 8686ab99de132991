import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { checkGrants } from './check-grants.ts';
import { claimHolder } from './claims.ts';
import { computeGrantJob, followGrants, followGrantsJob, workOnProgramme } from './compute.ts';
import { grantRoutes } from './routes.ts';
import { grantTables } from './tables.ts';

/** Public money for operators, from a programme's estimate and its claims to approval, payment and recovery. */
export const grantsModule = defineModule({
  routes: grantRoutes,
  tables: grantTables,
  jobs: [
    worker(computeGrantJob, (run) => workOnProgramme(run, run.data.id, run.signal)),
    worker(followGrantsJob, (run) => followGrants(run, run.signal)),
  ],
  checks: [checkGrants],
  attachmentHolders: [claimHolder],
});

export { fillInStation, storePayee, submit } from './fill-claim.ts';
export { decideClaim } from './review-claim.ts';
export { selectWaitingClaims } from './claims.ts';
export { workOnProgramme } from './compute.ts';
export { payAll, selectRecoveries } from './payments.ts';
export { selectWaitingProgrammes } from './programmes.ts';
export { approve, draftProgramme, open, publicise } from './steps.ts';
