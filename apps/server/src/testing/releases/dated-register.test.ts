import { join } from 'node:path';
import { stationStatus } from '@evcs/domain/enums';
import { addDays, dayOf } from '@evcs/domain/time';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { registry } from '../../modules.ts';
import { checkBooks } from '../../modules/checks/check-books.ts';
import { openArchive } from '../../platform/backup/read-archive.ts';
import { restore } from '../../platform/backup/restore.ts';
import { readConfig } from '../../platform/config.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openServices } from '../../platform/services.ts';
import { emptyDatabase } from '../empty-database.ts';
import { type Expected, readRecorded, releasesDirectory } from './folder.ts';

test('a station that 3.2.0 stored as closed was in service until its last order, and no order moves', async () => {
  const expected: Expected = await readRecorded('3.2.0', 'expected.json');
  const config = readConfig({ EVCS_LOG_LEVEL: 'error', EVCS_SECRET_KEY: expected.secretKey });
  const now = () => new Date(expected.now);
  const given = { config, registry, log: createLog(config), demo: false, now };
  const database = await emptyDatabase();
  await restore(
    database,
    await openArchive(join(releasesDirectory, '3.2.0', 'backup.evcs')),
    given,
  );

  // The periods are made by the next start, so these are still the stations as 3.2.0 stored them.
  const { db } = database;
  const readOrders = () =>
    db
      .selectFrom('bookedOrders')
      .select(['id', 'stationId', 'cityCode', 'countyCode', 'totalFen', 'endedAt'])
      .orderBy('endedAt')
      .orderBy('id')
      .execute();
  const orders = await readOrders();
  const { stationId } = orders.find((order) => order.stationId !== null)!;
  const lastOrder = orders.findLast((order) => order.stationId === stationId)!;
  await db
    .updateTable('stations')
    .set({ reportedStatus: stationStatus.code.closed })
    .where('id', '=', stationId)
    .execute();

  await using services = await openServices(database, given);
  expect(await readOrders()).toEqual(orders);
  const served =
    await sql`select until from station_service where station_id = ${stationId}`.execute(db);
  expect(served.rows).toEqual([{ until: addDays(dayOf(lastOrder.endedAt), 1) }]);
  expect(await checkBooks(services)).toEqual([]);
});
