import { getMessage, listFindings, listMessages } from '@evcs/contract/messages';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { route } from '../../transports/http/route.ts';
import { findingListing, totalMessages } from './quality-queries.ts';
import { findMessage, messageListing } from './queries.ts';
import { findingSheet, messageSheet } from './sheets.ts';

export const messageRoutes = [
  ...listRoutes(listMessages, {
    listing: ({ db, viewer, input }) => messageListing(db, viewer, input),
    sheet: messageSheet,
  }),
  route(getMessage, ({ db, viewer, input }) => findMessage(db, viewer, input)),
  ...listRoutes(listFindings, {
    listing: ({ db, viewer, input, now }) => findingListing(db, viewer, input, now()),
    extras: async ({ db, viewer, input, now }) => ({
      totals: await totalMessages(db, viewer.scope, input, now()),
    }),
    sheet: findingSheet,
  }),
];
