import type { ImportKind, ImportOptions, ImportState } from '@evcs/contract/imports';
import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';

export interface StoredRemark {
  sheet: string | null;
  line: number;
  column?: string | undefined;
  value?: string | undefined;
  cause: Text;
}

type Count = 'read' | 'created' | 'updated' | 'unchanged' | 'rejected' | 'warnings';

export interface ImportTables {
  imports: {
    id: Generated<number>;
    operatorId: string;
    kind: ImportKind;
    fileName: string;
    fileBytes: number | null;
    state: ImportState;
    turn: Generated<number>;
    options: Generated<ImportOptions>;
    /** Of the header row, to know a later file of the same layout. */
    headers: { names: string[] } | null;
    progress: { done: number; total: number | null } | null;
    report: (Record<Count, number> & Record<'rejectedRows' | 'warningRows', StoredRemark[]>) | null;
    failure: Text | null;
    accountId: number | null;
    /** Null for the command line. */
    audience: Audience | null;
    sentBy: string;
    createdAt: Date;
    /** Its last sign of life. */
    seenAt: Date;
    withdrawn: number | null;
    withdrawnBy: string | null;
    withdrawalReason: string | null;
  };
  importPieces: { importId: number; position: number; bytes: Uint8Array };
  importOpenings: { importId: number; rows: string };
  importRefusals: { id: Generated<number>; importId: number; headers: string; rows: string };
  importBatches: { id: Generated<number>; importId: number; billedAt: Date; orderNos: string[] };
}
