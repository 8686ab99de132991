import { join } from 'node:path';
import { acceptHeldBill } from '@evcs/contract/order-changes';
import { getOrder, listOrders } from '@evcs/contract/orders';
import { orderLogEvent } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import { expect, test } from 'vitest';
import { registry } from '../../modules.ts';
import { saveStations } from '../../modules/asset-changes/index.ts';
import { checkBooks } from '../../modules/checks/check-books.ts';
import { type Bill, bookBills } from '../../modules/orders/index.ts';
import { openArchive } from '../../platform/backup/read-archive.ts';
import { restore } from '../../platform/backup/restore.ts';
import { readConfig } from '../../platform/config.ts';
import type { Db } from '../../platform/db/db.ts';
import { finishUpgrades } from '../../platform/db/migrate.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openServices } from '../../platform/services.ts';
import { emptyDatabase } from '../empty-database.ts';
import { aBill, operatorId } from '../examples.ts';
import { openConsoles } from './consoles.ts';
import { type Expected, readRecorded, releasesDirectory } from './folder.ts';

/** The data of 3.2.0, before the first start has finished its upgrade. */
async function restoreRelease() {
  const expected: Expected = await readRecorded('3.2.0', 'expected.json');
  const config = readConfig({ EVCS_LOG_LEVEL: 'error', EVCS_SECRET_KEY: expected.secretKey });
  const now = () => new Date(Date.parse(expected.now) + hourMs);
  const given = { config, registry, log: createLog(config), demo: false, now };
  const database = await emptyDatabase();
  const archive = await openArchive(join(releasesDirectory, '3.2.0', 'backup.evcs'));
  await restore(database, archive, given);
  return { db: database.db, start: () => openServices(database, given), ...expected };
}

async function readDoubts(db: Db) {
  const rows = await db
    .selectFrom('bookedOrders')
    .select(['orderNo', 'holdReason'])
    .where('holdReason', 'is not', null)
    .execute();
  return Object.fromEntries(rows.map(({ orderNo, holdReason }) => [orderNo, holdReason]));
}

test('impossible bills that 3.2.0 booked stay booked in doubt, until staff accept or correct them', async () => {
  const { db, start, password } = await restoreRelease();
  // Each order of the sample has 20 kWh in about an hour.
  await db.updateTable('connectors').set({ ratedW: 7000 }).where('code', '=', 'S2-1-1').execute();
  const readBooks = async () => ({
    orders: await db
      .selectFrom('bookedOrders')
      .select(['id', 'status', 'energyWh', 'totalFen', 'refundFen'])
      .orderBy('id')
      .execute(),
    wallets: await db.selectFrom('wallets').selectAll().execute(),
  });
  const before = await readBooks();

  await using services = await start();
  expect(await readDoubts(db)).toEqual({
    'FIRST-OF-MAY': 'tooMuchEnergy',
    'NO-MONEY': 'tooMuchEnergy',
  });
  expect(await readBooks()).toEqual(before);
  // A filled-in kind of site holds for earlier days too, so these orders are counted again.
  await saveStations(services, { operatorId, stations: [{ code: 'S2', siteKind: 1 }] });
  expect(await readBooks()).toEqual(before);
  expect(await checkBooks(services)).toEqual([]);

  await using consoles = openConsoles(services, password);
  const admin = await consoles.signIn('operations', 'admin');
  const { items } = await admin.call(listOrders, { doubted: 'yes' });
  expect(items).toHaveLength(2);
  const [accepted, corrected] = [items[0]!.id, items[1]!.id];
  const { log } = await admin.call(getOrder, { id: accepted });
  const { billReceived, settled, billHeld } = orderLogEvent.code;
  expect(log.map(({ event }) => event)).toEqual([billReceived, settled, billHeld]);

  await admin.call(acceptHeldBill, { id: accepted, reason: '核对无误' });
  await admin.call(acceptHeldBill, { id: corrected, reason: '抄表有误', energyKwh: '2' });
  expect(await readDoubts(db)).toEqual({});
  expect(await admin.call(getOrder, { id: accepted })).toMatchObject({ energyKwh: '20.000' });
  expect(await admin.call(getOrder, { id: corrected })).toMatchObject({ energyKwh: '2.000' });
  expect(await checkBooks(services)).toEqual([]);
});

test('the upgrade doubts just the bills beyond a bound, and none that staff accepted', async () => {
  const { db, start, password } = await restoreRelease();
  await db.updateTable('connectors').set({ ratedW: null }).where('code', '=', 'S2-1-1').execute();
  await using services = await start();
  await using consoles = openConsoles(services, password);
  const admin = await consoles.signIn('operations', 'admin');

  const fees = { electricityFen: null, serviceFen: null };
  const bounds: Record<string, (excess: number) => Partial<Bill>> = {
    CONNECTOR: (excess) => ({ energyWh: 73_000 + excess }),
    'ITS-PILE': (excess) => ({ connectorCode: 'S2-1-1', energyWh: 73_000 + excess }),
    PILE: (excess) => ({ connectorCode: null, pileCode: 'S1-1', energyWh: 73_000 + excess }),
    ASSUMED: (excess) => ({ connectorCode: 'UNKNOWN', energyWh: 1_801_000 + excess }),
    TOTAL: (excess) => ({ ...fees, totalFen: 70_000 + excess }),
    FEES: (excess) => ({ electricityFen: 70_000, serviceFen: excess, totalFen: null }),
    'NO-ENERGY': (excess) => ({ ...fees, energyWh: null, totalFen: 123_000 + excess }),
  };
  const bills = Object.entries(bounds).flatMap(([name, fields]) => [
    aBill(`${name}-AT-BOUND`, fields(0)),
    aBill(name, fields(1)),
  ]);
  bills.push(aBill('ACCEPTED', { energyWh: 900_000 }));
  await bookBills(services, { operatorId, source: 'feed', bills });

  // Today's program holds these bills. Accepting them and erasing the log leaves them as 3.2.0 booked them.
  const held = db.selectFrom('openOrders').select(['id', 'orderNo']).where('orderNo', '<>', 'HELD');
  for (const { id, orderNo } of await held.execute()) {
    await admin.call(acceptHeldBill, { id: String(id), reason: '核对无误' });
    if (orderNo !== 'ACCEPTED') await db.deleteFrom('orderLog').where('orderId', '=', id).execute();
  }
  await db.insertInto('pendingUpgrades').values({ name: 'register' }).execute();
  await finishUpgrades(db, registry.upgrades, services.now());

  expect(await readDoubts(db)).toEqual({
    CONNECTOR: 'tooMuchEnergy',
    'ITS-PILE': 'tooMuchEnergy',
    PILE: 'tooMuchEnergy',
    ASSUMED: 'tooMuchEnergy',
    TOTAL: 'tooExpensive',
    FEES: 'tooExpensive',
    'NO-ENERGY': 'tooExpensive',
  });
  expect(await checkBooks(services)).toEqual([]);
});
