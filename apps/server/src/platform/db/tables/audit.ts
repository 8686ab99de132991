import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';

export interface AuditTables {
  auditEntries: {
    id: Generated<number>;
    at: Date;
    kind: 'sign-in' | 'change';
    action: Text;
    /** The id of the record that the call named. */
    subject: string | null;
    succeeded: boolean;
    accountId: number | null;
    username: string;
    /** Null, like the address, for the command line. */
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
