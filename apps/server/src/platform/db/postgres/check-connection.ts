/** Finds at the start what would otherwise fail later or in silence, and names the remedy. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import pg from 'pg';
import type { Logger } from 'pino';
import { SetupError } from '../../setup-error.ts';
import { connectionLimits } from './open-pool.ts';

/** Any `sslmode` that asks for TLS verifies the certificate. Saying so keeps that true in later versions of `pg`. */
export function withVerifiedTls(url: string): string {
  const isLax = new URL(url).searchParams.get('uselibpqcompat') === 'true';
  return isLax
    ? url
    : url.replace(/(?<=[?&]sslmode=)(allow|prefer|require|verify-ca)(?=&|$)/, 'verify-full');
}

const remedies: [RegExp, string][] = [
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    "certificates are always verified, so add sslrootcert=FILE to DATABASE_URL, with the server's certificate or its authority's",
  ],
  [
    /ALTNAME/,
    "connect by a name that is in the server's certificate, or check only its authority with sslmode=verify-ca&uselibpqcompat=true&sslrootcert=FILE",
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    "renew the server's certificate, or correct this machine's clock",
  ],
  [
    /does not support SSL/,
    'it has no TLS, and a connection never falls back to plain text by itself; switch its TLS on, or put sslmode=disable in DATABASE_URL',
  ],
  [
    /no encryption|SSL off|SSL required/,
    'it may take only TLS; add sslmode=verify-full&sslrootcert=FILE to DATABASE_URL',
  ],
];

async function connect(url: string, held: AsyncDisposableStack): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, ...connectionLimits });
    await client.on('error', () => undefined).connect();
    held.defer(() => client.end());
    await client.query('select 1');
    return client;
  } catch (thrown) {
    const error = thrown instanceof AggregateError ? thrown.errors[0] : thrown;
    const { host, pathname } = new URL(url);
    const remedy =
      remedies.find(([sign]) => sign.test(`${Object(error).code} ${String(error)}`))?.[1] ??
      'check DATABASE_URL';
    throw new SetupError(
      `cannot reach the database at ${host}${pathname} (${String(error)}); ${remedy}`,
    );
  }
}

const notifiedWithinMs = 5000;

/** A pooler in transaction mode takes a connection's session away, and with it what it listens to. */
async function requireSessions(listener: pg.Client, sender: pg.Client): Promise<void> {
  const channel = `evcs_${randomUUID().replaceAll('-', '')}`;
  await listener.query(`listen ${channel}`);
  const heard = once(listener, 'notification', {
    signal: AbortSignal.timeout(notifiedWithinMs),
  }).then(
    () => true,
    () => false,
  );
  await sender.query(`notify ${channel}`);
  if (await heard) return;
  throw new SetupError(
    'the database does not keep a session for each connection, as with PgBouncer in transaction mode, so live events and time limits would not work; use pool_mode = session for this database, or connect to PostgreSQL directly',
  );
}

const remake =
  'make the database with `createdb --template template0 --encoding UTF8 --locale C.UTF-8`';
const move = `${remake}, and move the data with \`evcs backup\` and \`evcs restore\``;

/** A database that is in use already must still open, so it gets a warning where a new one would be refused. */
async function checkLocale(client: pg.Client, log: Logger): Promise<void> {
  const { rows } = await client.query<{
    encoding: string;
    ctype: string;
    is_new: boolean;
    has_icu: boolean;
  }>(`
    select pg_encoding_to_char(encoding) as encoding, datctype as ctype, to_regclass('migrations') is null as is_new,
      exists (select from pg_collation where collname = 'und-x-icu') as has_icu
    from pg_database where datname = current_database()`);
  const { encoding, ctype = '', is_new: isNew, has_icu: hasIcu } = rows[0] ?? {};
  if (encoding !== 'UTF8' && isNew)
    throw new SetupError(`the database's encoding is ${encoding}, and must be UTF8; ${remake}`);
  if (encoding !== 'UTF8')
    log.warn(
      `the database's encoding is ${encoding} and not UTF8, so Chinese is searched and sorted wrongly; ${move}`,
    );
  else if (['C', 'POSIX'].includes(ctype))
    log.warn(
      `the database's locale (LC_CTYPE) is ${ctype}, so a search for Chinese can use no index and reads every row; ${isNew ? remake : move}`,
    );
  if (!hasIcu)
    log.warn(
      'this PostgreSQL was built without ICU, so names are sorted by code point and not by pinyin',
    );
}

export async function checkConnection(url: string, log: Logger): Promise<void> {
  await using held = new AsyncDisposableStack();
  const [first, second] = [await connect(url, held), await connect(url, held)];
  await requireSessions(first, second);
  await checkLocale(first, log);
}
