import * as z from 'zod';

export const formatName = 'evcs-backup';
/**
 * Raise this when an older release could no longer read the file. Every release reads all earlier
 * formats.
 */
export const formatVersion = 1;

const table = z.object({
  name: z.string(),
  columns: z.array(z.string()),
  /** Most partitions are made as data arrives, so no migration brings them back. */
  partition: z
    .object({
      of: z.string(),
      bound: z.string().regex(/^(DEFAULT|FOR VALUES [\w (),'.:+-]+)$/),
      unlogged: z.boolean(),
    })
    .nullable(),
});

const job = z.object({
  queue: z.string(),
  data: z.unknown(),
  key: z.string().nullable(),
  group: z.string().nullable(),
  startAfter: z.string(),
  timeoutSeconds: z.int(),
  heartbeatSeconds: z.int().nullable(),
  retries: z.int(),
  retryDelaySeconds: z.int(),
  retryBackoff: z.boolean(),
});

/** A backup's first line: all that a restore must know before it touches anything. */
export const manifest = z.object({
  format: z.literal(formatName),
  formatVersion: z.literal(formatVersion),
  release: z.string(),
  takenAt: z.string(),
  provinceCode: z.string(),
  demo: z.boolean(),
  /** The data key, if EVCS_SECRET_KEY sealed it. Opening it proves that the key is the same. */
  sealedKey: z.string().nullable(),
  migrations: z.array(z.string()),
  tables: z.array(table),
  /** Each used sequence's last value, as text. */
  sequences: z.record(z.string(), z.string()),
  jobs: z.array(job),
});

export type Manifest = z.output<typeof manifest>;
export type Table = z.output<typeof table>;
export type WaitingJob = z.output<typeof job>;

/** Whole rows of one table, in COPY's text format. */
export const piece = z.object({ table: z.string(), rows: z.string() });
export type Piece = z.output<typeof piece>;
