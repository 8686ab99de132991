import type { Generated } from 'kysely';

export interface SignInTables {
  sessions: {
    id: Generated<number>;
    accountId: number;
    tokenHash: string;
    createdAt: Date;
    lastUsedAt: Date;
    revokedAt: Date | null;
  };
}
