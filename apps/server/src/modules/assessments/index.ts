import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { appealHolder } from './appeals.ts';
import {
  computeAssessmentJob,
  followAssessments,
  followAssessmentsJob,
  workOnAssessment,
} from './compute.ts';
import { assessmentRoutes } from './routes.ts';
import { assessmentTables } from './tables.ts';

/** The grades of stations and operators, from a scheme and a trial to the appeals and the final result. */
export const assessmentsModule = defineModule({
  routes: assessmentRoutes,
  tables: assessmentTables,
  jobs: [
    worker(computeAssessmentJob, (run) => workOnAssessment(run, run.data.id, run.signal)),
    worker(followAssessmentsJob, (run) => followAssessments(run, run.signal)),
  ],
  attachmentHolders: [appealHolder],
});

export { appeal, decideAppeal, selectWaitingAppeals } from './appeals.ts';
export { findFinalAssessment, selectWaitingAssessments } from './assessments.ts';
export { followAssessments, workOnAssessment } from './compute.ts';
export { storeMarks } from './marks.ts';
export { finalise, publish, startTrial } from './steps.ts';
