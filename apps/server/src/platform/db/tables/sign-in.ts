import type { Generated } from 'kysely';

export interface SignInTables {
  sessions: {
    id: Generated<number>;
    accountId: number;
    tokenHash: string;
    previousTokenHash: string | null;
    rotationSecret: string;
    tokenIssuedAt: Date;
    tokenMinutes: number;
    idleMinutes: number;
    createdAt: Date;
    lastUsedAt: Date;
    expiresAt: Date;
    revokedAt: Date | null;
    revokedFor: 'disabled' | 'passwordReset' | 'passwordChanged' | 'signedOut' | null;
  };
  rateCounters: { key: string; count: number; expiresAt: Date };
  captchaCodes: { id: string; answer: string; expiresAt: Date };
  smsCodes: { phone: string; codeHash: string; failures: number; expiresAt: Date };
  operatorApplications: {
    id: Generated<number>;
    accountId: number;
    operatorId: string;
    name: string;
    type: number;
    creditCode: string;
    linkMode: number;
    contact: string;
    auditStatus: Generated<number>;
    reason: string | null;
    reviewedAt: Date | null;
    createdAt: Date;
  };
}
