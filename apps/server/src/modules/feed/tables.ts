import type { TablePolicies } from '../../platform/db/table-policy.ts';

interface FeedTables {
  feedTokens: { tokenHash: string; operatorId: string; expiresAt: Date };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends FeedTables {}
}

export const feedTables: TablePolicies<FeedTables> = {
  feedTokens: 'unaudited',
};
