import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { query } from '../database.ts';
import type { Province } from '../load/load-province.ts';

/** Starts the bare handler, on a narrow table with a row for each connector. */
export async function serveBaseline({
  url,
  keys,
}: Province): Promise<AsyncDisposable & { url: string }> {
  await query(
    url,
    `drop table if exists bare_connectors;
    create table bare_connectors with (fillfactor = 70) as
      select operator_id, code, 0::float8 as reading, now() as seen_at from connectors;
    alter table bare_connectors add primary key (operator_id, code);
    analyze bare_connectors`,
  );
  const handler = fork(join(import.meta.dirname, 'bare-handler.ts'), {
    env: { DATABASE_URL: url, KEYS: JSON.stringify(keys) },
  });
  const [{ port }] = await once(handler, 'message');
  return {
    url: `http://127.0.0.1:${port}`,
    async [Symbol.asyncDispose]() {
      handler.kill();
      await query(url, 'drop table bare_connectors');
    },
  };
}
