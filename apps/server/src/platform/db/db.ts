import {
  CamelCasePlugin,
  type Dialect,
  Kysely,
  type PluginTransformResultArgs,
  type Transaction,
  type UnknownRow,
} from 'kysely';
import type { Pool } from 'pg';
import type { ConstructorOptions } from 'pg-boss';
import type { DiskSpace } from './disk-space.ts';
import type { Session } from './session.ts';
import type { Tables } from './tables.ts';

/** A pool or a transaction. Queries take this type. */
export type Db = Kysely<Tables>;
/** A transaction. Use cases that write take this type. */
export type Tx = Transaction<Tables>;

export interface Database {
  db: Db;
  /** The consoles' own connections, whose statements have a time limit. */
  apiDb: Db;
  /** The connection pools, by name. The embedded database has none. */
  pools?: Record<string, Pool>;
  disk: DiskSpace;
  /** The options with which pg-boss connects to this database. */
  jobConnection: ConstructorOptions;
  listen: (
    channel: string,
    onPayload: (payload: string) => void,
    onReconnect: () => void,
  ) => Promise<unknown>;
  session: () => Promise<Session>;
  close: () => Promise<void>;
}

const typeIds = { int8: 20, date: 1082, numeric: 1700 };

/** Both drivers use these parsers, so they return the same types. Sums of fen and Wh stay far below 2^53. */
export const parsers: Record<number, (text: string) => unknown> = {
  [typeIds.int8]: Number,
  [typeIds.numeric]: Number,
  [typeIds.date]: (day) => day,
};

/** Kysely's own renames key by key, which leaves a wide row in V8's slow form. A copy of one blank row stays fast. */
class CamelCase extends CamelCasePlugin {
  override async transformResult({ result }: PluginTransformResultArgs) {
    const names = Object.keys(result.rows[0] ?? {}).map(
      (name) => [name, this.camelCase(name)] as const,
    );
    const blank: UnknownRow = Object.fromEntries(names.map(([, camel]) => [camel, null]));
    const rows = result.rows.map((row) => {
      const renamed = { ...blank };
      for (const [name, camel] of names) renamed[camel] = row[name];
      return renamed;
    });
    return { ...result, rows };
  }
}

/** Tables and columns are camelCase in code and snake_case in SQL. */
export const createDb = (dialect: Dialect): Db =>
  new Kysely<Tables>({
    dialect,
    plugins: [new CamelCase()],
  });

/** Begins a long statement that runs often, has few forms and scans no table, so that one plan serves every time. */
export const planOnce = '/* plan once */';
