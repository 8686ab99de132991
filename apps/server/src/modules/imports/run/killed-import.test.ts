import { freePorts } from '@evcs/config/ports';
import {
  cancelImport,
  checkImport,
  getImport,
  listImports,
  runImport,
  withdrawImport,
} from '@evcs/contract/imports';
import { listOrders } from '@evcs/contract/orders';
import { sql } from 'kysely';
import { expect, inject, test, vi } from 'vitest';
import { rehearse } from '../../../platform/db/transact.ts';
import { recoverJobs } from '../../../platform/jobs/heartbeat.ts';
import { sampleFile } from '../../../platform/sheets/sample-files.ts';
import { operatorId } from '../../../testing/examples.ts';
import { urlOf } from '../../../testing/postgres.ts';
import { createInstallation } from '../../../testing/run-evcs.ts';
import { missHeartbeats } from '../../../testing/run-jobs.ts';
import { sendFile } from '../../../testing/send-file.ts';
import { onPostgres, startPlatform } from '../../../testing/test-platform.ts';
import { preparePartitions } from '../../orders/bills/store-bills.ts';
import { importLocalFile } from './import-file.ts';

const patience = { timeout: 60_000, interval: 100 };

/** Two batches, of 2,000 orders and of 10. */
const fileOf = (prefix: string) =>
  [
    '订单号,开始时间,结束时间,充电量',
    ...Array.from(
      { length: 2010 },
      (_, index) => `${prefix}${index},2026-06-01 08:00,2026-06-01 09:00,1`,
    ),
  ].join('\n');

test.runIf(onPostgres)(
  'after kill -9 within a batch, an import is resumed or withdrawn whole',
  async () => {
    await using platform = await startPlatform({ now: new Date().toISOString() });
    await using evcs = await createInstallation();
    const { db, jobs } = platform;
    await platform.addOperator(operatorId);
    // Making it would wait for the holder below.
    await preparePartitions(db, [new Date('2026-06-01T09:00+08:00')]);
    const admin = await platform.signedIn('admin');
    const { rows } = await sql<{ name: string }>`select current_database() as name`.execute(db);
    const env = { DATABASE_URL: urlOf(inject('serverUrl'), rows[0]?.name ?? '') };
    const booked = async (q: string) => (await admin.call(listOrders, { q })).total;

    /** Holds the last order's number, so that the process is killed while its second batch waits for it. */
    async function killInSecondBatch(prefix: string, start: () => Promise<() => Promise<unknown>>) {
      await rehearse(db, async (holder) => {
        await holder
          .insertInto('orderKeys')
          .values({ operatorId, orderNo: `${prefix}2009` })
          .execute();
        const kill = await start();
        const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event = 'transactionid'`;
        await vi
          .waitFor(async () => expect((await waiting.execute(db)).rows).toHaveLength(1), patience)
          .finally(kill);
      });
      expect(await booked(prefix)).toBe(2000);
    }

    const id = await sendFile(admin, fileOf('A'));
    await platform.runJobs();
    await admin.call(checkImport, { id, options: {} });
    await platform.runJobs();
    await admin.call(runImport, { id });
    await killInSecondBatch(
      'A',
      async () => (await evcs.serve({ ...env, EVCS_PORT: String(await freePorts()) })).kill,
    );
    await missHeartbeats(platform);
    await recoverJobs(db, jobs.boss);
    await platform.runJobs();
    expect(await admin.call(getImport, { id })).toMatchObject({
      state: 'done',
      created: 2010,
      unchanged: 0,
    });
    expect(await booked('A')).toBe(2010);

    const path = sampleFile(fileOf('B'));
    await killInSecondBatch('B', async () => {
      const kill = new AbortController();
      const ended = evcs.run(
        ['import', 'orders', path, '--operator', operatorId],
        env,
        kill.signal,
      );
      return () => (kill.abort(), ended);
    });
    const killed = { id: (await admin.call(listImports, { state: 'storing' })).items[0]?.id ?? '' };
    expect(await importLocalFile(platform, 'orders', { path, operatorId })).toMatchObject({
      created: 10,
      unchanged: 2000,
    });
    await admin.call(cancelImport, killed);
    await admin.call(withdrawImport, { ...killed, reason: '中断了' });
    await platform.runJobs();
    expect(await booked('B')).toBe(10);
  },
);
