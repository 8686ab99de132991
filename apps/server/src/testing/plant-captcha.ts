import { registry } from '../modules.ts';
import { readConfig } from '../platform/config.ts';
import { migrate } from '../platform/db/migrate.ts';
import { createLog } from '../platform/monitoring/log.ts';
import { openDatabase } from '../platform/services.ts';

/** For a browser test, which cannot read a picture: a known captcha, stored before its server starts. */
export async function plantCaptcha(env: NodeJS.ProcessEnv) {
  const config = readConfig(env);
  const { db, close } = await openDatabase(config, false, createLog(config));
  const planted = { id: crypto.randomUUID(), answer: 'abcde', expiresAt: new Date('2099-01-01') };
  try {
    await migrate(db, registry.auditedTables);
    await db.insertInto('captchaCodes').values(planted).execute();
  } finally {
    await close();
  }
  return { captchaId: planted.id, captcha: planted.answer };
}
