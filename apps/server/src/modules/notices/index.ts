import { defineModule } from '../define-module.ts';
import { noticeRoutes } from './routes.ts';
import { noticeTables } from './tables.ts';

/** Each account's notices, and announcements. */
export const noticesModule = defineModule({
  routes: noticeRoutes,
  tables: noticeTables,
});

export { draft, publish } from './announcements.ts';
export { warnOfDiskSpace } from './disk-notices.ts';
export { postNotice } from './post-notice.ts';
