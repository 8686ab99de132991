import { defineModule } from '../define-module.ts';
import { messageRoutes } from './routes.ts';
import { messageTables } from './tables.ts';

/** The log of the feed's messages, and what it shows of data quality. */
export const messagesModule = defineModule({
  routes: messageRoutes,
  tables: messageTables,
});

export { describeFinding, looksLike, type QualityFinding, unreadKinds } from './finding-kinds.ts';
export { forgetHabits, recordFindings } from './findings.ts';
export type { MessageEntry } from './message-entry.ts';
export { tidyMessages } from './partitions.ts';
export { findSealedMessage } from './queries.ts';
export { markReplayed, recordMessages } from './record-messages.ts';
export { unusedInPush, unusedInReply } from './unused-fields.ts';
