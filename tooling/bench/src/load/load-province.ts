import { availableParallelism } from 'node:os';
import type { KeySet } from '@evcs/contract/links';
import { databaseUrl, query } from '../database.ts';
import { outputOf, serve, spawnEvcs } from '../evcs.ts';
import { step } from '../step.ts';
import type { Size } from '../size.ts';
import { assets } from './assets.ts';
import { advanceSequences, dropIndexes } from './indexes.ts';
import { auditTrail, feedCounters, messages, vehicles } from './logs.ts';
import { members } from './members.ts';
import { days, openOrders, ordersOfMonth } from './orders.ts';
import { largestOperator, parties } from './parties.ts';
import { availability, pulledTotals, stateLog, states } from './states.ts';

/** A loaded database. */
export interface Province {
  url: string;
  size: Size;
  /** Every operator's. */
  keys: KeySet;
}

/** As a replica, a session fires no trigger and checks no foreign key. */
const inBulk = `set session_replication_role = replica; set synchronous_commit = off; set jit = off;
  set work_mem = '400MB'; set maintenance_work_mem = '600MB'; set temp_buffers = '200MB';
  set max_parallel_workers_per_gather = 0;`;

async function runSideBySide(url: string, statements: string[]): Promise<void> {
  const waiting = statements.values();
  const work = async () => {
    for (const statement of waiting) await query(url, inBulk + statement);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
}

/** The schema, the first account and the first operator are the product's own work. */
export async function install(url: string): Promise<KeySet> {
  await (await serve(url))[Symbol.asyncDispose]();
  const add = ['operator', 'add', largestOperator, '--name', '生成运营商01', '--json'];
  const { operatorId: _, ...keys } = JSON.parse(await outputOf(spawnEvcs(url, add)));
  return keys;
}

async function fill(url: string, size: Size): Promise<void> {
  const run = (name: string, ...statements: string[]) =>
    step(`  ${name}`, () => runSideBySide(url, statements));
  const indexes = await dropIndexes(url);
  await run('stations', `create schema bench; ${parties} ${days} ${assets(size)} ${states}`);
  const months = await query<{ month: string }>(
    url,
    `select distinct to_char(day, 'YYYY-MM-01') as month from bench.days order by 1`,
  );
  await run('orders', ...months.map(({ month }) => ordersOfMonth(size, month)));
  await run(
    'analysis',
    'set default_statistics_target = 5; analyze booked_orders, stations, connector_states',
  );
  await run(
    'members and logs',
    members(size),
    messages,
    stateLog,
    availability,
    openOrders(size),
    auditTrail(size) + vehicles,
  );
  await run('indexes', ...indexes, `${advanceSequences}; drop schema bench cascade`);
  await query(url, 'analyze stations, piles, connectors, station_availability');
  // The next command then gives the assets their periods and sums the orders, as an upgrade does.
  await query(url, `insert into pending_upgrades (name) values ('register'), ('sums')`);
  await step('  periods and sums', () => outputOf(spawnEvcs(url, ['rebuild', '--skip-orders'])));
  await run('what follows from the sums', feedCounters, pulledTotals);
  await step('  vacuum', () => query(url, 'vacuum analyze'));
}

/** Loads a database of this name, unless an earlier run finished doing so. */
export async function loadProvince(
  clusterUrl: string,
  name: string,
  size: Size,
): Promise<Province> {
  const url = databaseUrl(clusterUrl, name);
  // The database's comment keeps the keys, and is written last.
  const [earlier] = await query<{ keys: KeySet | null }>(
    clusterUrl,
    `select shobj_description(oid, 'pg_database')::json as keys from pg_database where datname = $1`,
    [name],
  );
  if (earlier?.keys) return { url, size, keys: earlier.keys };

  return step(`Loading ${size.orders.toLocaleString('en')} orders`, async () => {
    await query(clusterUrl, `drop database if exists ${name} with (force)`);
    await query(clusterUrl, `create database ${name}`);
    const keys = await install(url);
    await fill(url, size);
    await query(url, `comment on database ${name} is '${JSON.stringify(keys)}'`);
    return { url, size, keys };
  });
}

/** Has the operators just been heard from, however long ago the data was loaded. */
export async function freshen({ url }: Province): Promise<void> {
  await query(
    url,
    `update status_spells set last_seen_at = now();
    update open_orders set last_seen_at = now() where last_seen_at < now() - interval '30 minutes'`,
  );
}
