import { listEntries, listStatement } from '@evcs/contract/wallets';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { entryListing } from './entry-queries.ts';
import { entrySheet, statementSheet } from './sheets.ts';
import { nameStatement, statementListing, totalStatement } from './statement.ts';

export const ledgerRoutes = [
  ...listRoutes(listEntries, {
    listing: ({ db, input }) => entryListing(db, input),
    sheet: entrySheet,
  }),
  ...listRoutes(listStatement, {
    listing: statementListing,
    extras: async (call) => ({ totals: await totalStatement(call) }),
    sheet: statementSheet,
    fileSubject: nameStatement,
  }),
];
