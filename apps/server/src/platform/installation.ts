import { randomBytes } from 'node:crypto';
import { findProvince, type Province } from '@evcs/domain/regions';
import type { Config } from './config.ts';
import type { Db } from './db/db.ts';
import type { Row } from './db/tables.ts';
import { SetupError } from './setup-error.ts';
import { createVault, type Vault } from './vault.ts';

const defaultProvinceCode = '330000';

export interface Installation {
  province: Province;
  demo: boolean;
  vault: Vault;
}

/**
 * Reads the values that were fixed at this database's first start, and stores them if this is the
 * first start.
 */
export async function openInstallation(
  db: Db,
  config: Config,
  demo: boolean,
): Promise<Installation> {
  const wantedCode = demo ? defaultProvinceCode : config.EVCS_PROVINCE;
  await db
    .insertInto('installation')
    .values({
      provinceCode: wantedCode ?? defaultProvinceCode,
      demo,
      dataKey: randomBytes(32).toString('base64'),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const stored = await db.selectFrom('installation').selectAll().executeTakeFirstOrThrow();

  const province = findProvince(stored.provinceCode);
  if (!province || (!demo && wantedCode && wantedCode !== province.code)) {
    throw new SetupError(
      `EVCS_PROVINCE is ${wantedCode}, but this database was set up for ${stored.provinceCode}`,
    );
  }
  const vault = createVault(await unwrapDataKey(db, stored, config.EVCS_SECRET_KEY));
  return { province, demo: stored.demo, vault };
}

/** The data key is itself sealed from the first start that has EVCS_SECRET_KEY. */
async function unwrapDataKey(
  db: Db,
  stored: Row<'installation'>,
  secretKey?: string,
): Promise<string> {
  if (!stored.dataKeySealed) {
    if (secretKey) {
      const dataKey = createVault(secretKey).seal(stored.dataKey);
      await db.updateTable('installation').set({ dataKey, dataKeySealed: true }).execute();
    }
    return stored.dataKey;
  }
  try {
    return createVault(secretKey ?? '').open(stored.dataKey);
  } catch {
    throw new SetupError(
      "EVCS_SECRET_KEY must be the key that this database's secrets were sealed with",
    );
  }
}

/** The share of the demo's history that has been generated, 0 to 1. */
export async function readDemoProgress(db: Db): Promise<number> {
  const row = await db.selectFrom('installation').select('demoProgress').executeTakeFirstOrThrow();
  return row.demoProgress;
}

export async function saveDemoProgress(db: Db, demoProgress: number): Promise<void> {
  await db.updateTable('installation').set({ demoProgress }).execute();
}
