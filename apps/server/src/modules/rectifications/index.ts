import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { draftRectifications, draftRectificationsJob } from './nightly.ts';
import { noticeHolder, noticeSearch, replyHolder } from './queries.ts';
import { rectificationRoutes } from './routes.ts';
import { rectificationTables } from './tables.ts';

/** Notices by which officials order an operator to mend something, from the nightly draft to the closing. */
export const rectificationsModule = defineModule({
  routes: rectificationRoutes,
  tables: rectificationTables,
  jobs: [worker(draftRectificationsJob, (run) => draftRectifications(run, run.signal))],
  search: [noticeSearch],
  attachmentHolders: [noticeHolder, replyHolder],
});

export { draftNotice } from './draft.ts';
export { draftRectifications } from './nightly.ts';
export { selectWaitingNotices, viewsOn as noticeViews } from './queries.ts';
export { issueNotice, takeStep } from './steps.ts';
export { countOverdue, readNoticeFigures } from './figures.ts';
