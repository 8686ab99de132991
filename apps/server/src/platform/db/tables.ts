import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import { type Generated, type Selectable } from 'kysely';
import type { TablePolicies } from './table-policy.ts';
import type { LogKind } from '@evcs/contract/system-log';

interface PlatformTables {
  pendingUpgrades: { name: string; position: Generated<number> };
  migrations: { name: string; appliedAt: Generated<Date> };
  installation: {
    provinceCode: string;
    demo: boolean;
    demoProgress: Generated<number>;
    dataKey: string;
    dataKeySealed: Generated<boolean>;
    signInKey: string | null;
    /** The level of the last server that started. */
    securityLevel: Generated<number>;
    locksUnusedSince: Date | null;
    createdAt: Generated<Date>;
  };
  idempotencyKeys: {
    accountId: number;
    key: string;
    inputHash: string;
    answer: { data: unknown } | null;
    at: Date;
  };
  rateCounters: { key: string; count: number; expiresAt: Date };
  files: {
    id: Generated<string>;
    ownerId: number;
    mediaType: string;
    bytes: Uint8Array;
    createdAt: Date;
  };
  auditEntries: {
    id: Generated<number>;
    at: Date;
    kind: LogKind;
    /** Why it failed, or what an export held. */
    detail: Text | null;
    /** The name of the API key that made the call. */
    apiKey: string | null;
    action: Text;
    /** The id of the record that the call named. */
    subject: string | null;
    succeeded: boolean;
    accountId: number | null;
    username: string;
    /** The audience and the address are null for the command line. */
    audience: Audience | null;
    address: string | null;
  };
  /** Whole rows, with their SQL column names. */
  auditChanges: {
    id: Generated<number>;
    entryId: number;
    tableName: string;
    before: Record<string, unknown> | null;
    after: Record<string, unknown> | null;
  };
}

/** Every table, by its name in code. Each module adds its own, in its `tables.ts`. */
export interface Tables extends PlatformTables {}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

export const platformTables: TablePolicies<PlatformTables> = {
  migrations: 'unaudited',
  pendingUpgrades: 'unaudited',
  installation: 'unaudited',
  idempotencyKeys: 'unaudited',
  rateCounters: 'unaudited',
  files: 'unaudited',
  auditEntries: 'unaudited',
  auditChanges: 'unaudited',
};
