import { expect, test } from 'vitest';
import { startPlatform } from '../testing/test-platform.ts';
import { migrate } from './db/migrate.ts';
import { openInstallation } from './installation.ts';

test('secrets outlive the setting of EVCS_SECRET_KEY, and then need it', async () => {
  await using platform = await startPlatform();
  const sealed = platform.vault.seal('密钥');
  const reopen = (EVCS_SECRET_KEY?: string) =>
    openInstallation(platform.db, { ...platform.config, EVCS_SECRET_KEY }, false);

  await reopen('k'.repeat(32));
  expect((await reopen('k'.repeat(32))).vault.open(sealed)).toBe('密钥');
  await expect(reopen()).rejects.toThrow('EVCS_SECRET_KEY');
  await expect(reopen('x'.repeat(32))).rejects.toThrow('EVCS_SECRET_KEY');
});

test('a database from a later release is refused', async () => {
  await using platform = await startPlatform();
  await platform.db.insertInto('migrations').values({ name: '9999-later' }).execute();
  await expect(migrate(platform.db, platform.registry.auditedTables)).rejects.toThrow(
    'newer than this program',
  );
});
