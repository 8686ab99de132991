import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { attachmentRoutes } from './routes.ts';
import { attachmentTables } from './tables.ts';
import { purgeUploads, purgeUploadsJob } from './upload.ts';

/** Pictures and PDFs on other modules' records. Each such module declares its `attachmentHolders`. */
export const attachmentsModule = defineModule({
  routes: attachmentRoutes,
  tables: attachmentTables,
  jobs: [worker(purgeUploadsJob, ({ db, now }) => purgeUploads(db, now()))],
});

export { readAttachments, setAttachments } from './attach.ts';
export { beginUpload, readUploadedTable } from './upload.ts';
