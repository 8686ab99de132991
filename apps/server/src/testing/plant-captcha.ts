import { sql } from 'kysely';
import { readConfig } from '../platform/config.ts';
import { applyMigrations } from '../platform/db/migrate.ts';
import { createLog } from '../platform/monitoring/log.ts';
import { openDatabase } from '../platform/services.ts';

/** For a browser test, which cannot read a picture: a known captcha, stored before its server starts. */
export async function plantCaptcha(env: NodeJS.ProcessEnv) {
  const config = readConfig(env);
  const { db, close } = await openDatabase(config, false, createLog(config));
  const [captchaId, captcha] = [crypto.randomUUID(), 'abcde'];
  try {
    await db.transaction().execute((tx) => applyMigrations(tx));
    await sql`insert into captcha_codes (id, answer, expires_at) values (${captchaId}, ${captcha}, '2099-01-01')`.execute(
      db,
    );
  } finally {
    await close();
  }
  return { captchaId, captcha };
}
