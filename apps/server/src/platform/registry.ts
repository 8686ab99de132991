import type { ScreenLink, SearchHit } from '@evcs/contract/search';
import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import type { Db, Tx } from './db/db.ts';
import type { AuditedTables } from './db/table-policy.ts';
import type { Worker } from './jobs/job-kind.ts';
import type { Viewer } from './viewer.ts';

export const hitsPerKind = 5;

/** One kind of record that the search finds. */
export interface SearchKind {
  kind: string;
  name: Text;
  permission?: Permission;
  /** Finds at most `hitsPerKind` records, all within the viewer's scope. */
  find: (db: Db, viewer: Viewer, text: string) => Promise<Omit<SearchHit, 'kind' | 'kindName'>[]>;
}

export const detailOf = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

export const linkTo = (target: string, query: ScreenLink['query']): ScreenLink => ({
  target,
  query,
});

/** Names whatever in a module's stored figures does not add up. It reads one snapshot. */
export type Check = (db: Db) => Promise<string[]>;

/** One kind of record that has attachments. */
export interface AttachmentHolder {
  kind: string;
  /** An account with one of these may upload files. */
  attachWith: readonly Permission[];
  /** Checks both the permission and the scope. */
  canSee: (db: Db, viewer: Viewer, id: number) => Promise<boolean>;
}

/** The part of a migration that needs a module's own code. It runs once, in one transaction. */
export type Upgrade = (tx: Tx, now: Date, say: (progress: string) => void) => Promise<void>;

/**
 * Collects what all the modules declare, for the modules that work on every subject, such as search
 * and tasks.
 */
export interface Registry {
  workers: readonly Worker[];
  checks: readonly Check[];
  searchKinds: readonly SearchKind[];
  attachmentHolders: readonly AttachmentHolder[];
  /** The permissions that have a use for an upload: to attach it, or to import it as a short table. */
  uploadWith: ReadonlySet<string>;
  auditedTables: AuditedTables;
  upgrades: Record<string, Upgrade>;
}
