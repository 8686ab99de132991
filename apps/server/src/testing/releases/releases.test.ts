import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Peer } from '@evcs/cec102';
import { audiences } from '@evcs/domain/audiences';
import { describe, expect, test } from 'vitest';
import { registry } from '../../modules.ts';
import { checkBooks } from '../../modules/checks/check-books.ts';
import { bookBills } from '../../modules/orders/bills/book-bills.ts';
import { openArchive } from '../../platform/backup/read-archive.ts';
import { requireUsable } from '../../platform/backup/refusals.ts';
import { restore } from '../../platform/backup/restore.ts';
import { readConfig } from '../../platform/config.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openServices } from '../../platform/services.ts';
import { createFeedServer } from '../../transports/feed/create-feed-server.ts';
import { emptyDatabase } from '../empty-database.ts';
import { aBill } from '../examples.ts';
import { openConsoles } from './consoles.ts';
import { type Expected, readRecorded, releasesDirectory, surface } from './folder.ts';
import { openApiBreaks } from './openapi-breaks.ts';

describe.for(readdirSync(releasesDirectory))('release %s', (release) => {
  test('its migrations are unedited, and its commands, flags and settings remain', async () => {
    const released: typeof surface = await readRecorded(release, 'surface.json');
    expect(surface.migrations.slice(0, released.migrations.length)).toEqual(released.migrations);
    expect(released.commands.filter((usage) => !surface.commands.includes(usage))).toEqual([]);
    expect(released.settings.filter((name) => !surface.settings.includes(name))).toEqual([]);
  });

  test('its backup restores and gives the same answers, through an API that honours its own', async () => {
    const expected: Expected = await readRecorded(release, 'expected.json');
    const { operatorId, keys } = expected;
    const config = readConfig({ EVCS_LOG_LEVEL: 'error', EVCS_SECRET_KEY: expected.secretKey });
    const given = {
      config,
      registry,
      log: createLog(config),
      demo: false,
      now: () => new Date(expected.now),
    };
    const archive = await openArchive(join(releasesDirectory, release, 'backup.evcs'));
    requireUsable(archive.manifest, config, false);
    const database = await emptyDatabase();
    expect(await restore(database, archive, given)).toMatchObject({ release, skippedTables: [] });

    await using services = await openServices(database, given);
    await using consoles = openConsoles(services, expected.password);
    for (const audience of audiences) {
      const released = await readRecorded(release, `${audience}.openapi.json`);
      expect.soft(openApiBreaks(released, await consoles.openApi(audience))).toEqual([]);
    }
    for (const { data, ...read } of expected.answers) {
      expect.soft({ ...read, data: await consoles.read(read) }).toMatchObject({ ...read, data });
    }

    await using feed = createFeedServer(services).app;
    const baseUrl = `${await feed.listen({ host: '127.0.0.1', port: 0 })}/evcs/v1`;
    const peer = new Peer({ baseUrl, operatorId, keys, http: fetch, now: services.now });
    expect(await peer.token()).toMatch(/^\S{20,}$/);

    const bill = aBill('AFTER-THE-RESTORE', { connectorCode: 'S2-1-1' });
    await bookBills(services, { operatorId, source: 'feed', bills: [bill] });
    const booked = services.db.selectFrom('orders').select('totalFen');
    expect(await booked.where('orderNo', '=', bill.orderNo).execute()).toEqual([
      { totalFen: 2600 },
    ]);
    expect(await checkBooks(services)).toEqual([]);
  });
});
