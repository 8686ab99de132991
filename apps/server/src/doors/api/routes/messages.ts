import {
  checkMessage,
  getMessage,
  listFindings,
  listMessages,
  replayMessage,
} from '@evcs/contract/messages';
import { findingListing, totalMessages } from '../../../modules/feed/quality-queries.ts';
import { findMessage, messageListing } from '../../../modules/feed/queries.ts';
import { findingSheet, messageSheet } from '../../../modules/feed/sheets.ts';
import { explainPasted } from '../../../workflows/feed/explain-pasted.ts';
import { receiveAgain } from '../../../workflows/feed/receive-again.ts';
import { listRoutes } from '../list-routes.ts';
import { revealRoute, route } from '../route.ts';

export const messageRoutes = [
  ...listRoutes(listMessages, {
    listing: ({ db, viewer, input }) => messageListing(db, viewer, input),
    sheet: messageSheet,
  }),
  route(getMessage, ({ db, viewer, input }) => findMessage(db, viewer, input)),
  // Not a `command`, because what it replays commits in a transaction of its own.
  route(replayMessage, (call) => {
    const { actor, input } = call;
    return receiveAgain(call, input.id, { actor, action: replayMessage.action, subject: input.id });
  }),
  ...listRoutes(listFindings, {
    listing: ({ db, viewer, input, now }) => findingListing(db, viewer, input, now()),
    extras: async ({ db, viewer, input, now }) => ({
      totals: await totalMessages(db, viewer.scope, input, now()),
    }),
    sheet: findingSheet,
  }),
  revealRoute(checkMessage, (call) => explainPasted(call.tx, call, call.input)),
];
