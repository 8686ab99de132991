import assert from 'node:assert/strict';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import copyStreams from 'pg-copy-streams';
import { connect, databaseUrl, query } from './database.ts';
import { outputOf, spawnEvcs } from './evcs.ts';
import { loadProvince } from './load/load-province.ts';
import { largestOperator } from './load/parties.ts';
import { counted, round, seconds, timed, timedWithMemory } from './measure.ts';
import type { Figure, Part } from './part.ts';
import { sizeOf } from './size.ts';

/** Charges one after another on each of an operator's connectors, over the last 300 days. */
const orderFile = (rows: number) => `
  with own as (
    select row_number() over (order by connectors.id) - 1 as position, count(*) over () as count,
      stations.code as station, connectors.code as connector
    from connectors join stations on stations.id = station_id where stations.operator_id = '${largestOperator}'
  )
  select 'IMPORT' || lpad(n::text, 21, '0') as "orderNo", station, connector, start, start + interval '1 hour' as "end",
    round(wh / 1000.0, 3) as energy, round(wh * 7 / 100 / 100.0, 2) as "electricityFee",
    round(wh * 4 / 100 / 100.0, 2) as "serviceFee", round((wh * 7 / 100 + wh * 4 / 100) / 100.0, 2) as total
  from generate_series(1, ${rows}) n join own on position = n % (select count from own limit 1),
    lateral (
      select 1000 + n % 5000 as wh, current_date - 301 + make_interval(secs => n::bigint * 300 * 86400 / ${rows}) as start
    ) charge order by n`;

const copyOut = async (url: string, source: string, file: string) => {
  await using connection = await connect(url);
  const rows = connection.query(copyStreams.to(`copy (${source}) to stdout (format csv, header)`));
  await pipeline(rows, createWriteStream(file));
};

const copyIn = async (url: string, table: string, file: string) => {
  await using connection = await connect(url);
  const rows = connection.query(copyStreams.from(`copy ${table} from stdin (format csv, header)`));
  await pipeline(createReadStream(file), rows);
};

/** The import and the COPY each get a fresh copy of one small province. */
async function importRows(clusterUrl: string, template: string, rows: number): Promise<Figure> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'evcs-bench-'));
  await using copies = new AsyncDisposableStack();
  const copyOfTemplate = async (name: string) => {
    const drop = async () => {
      await query(clusterUrl, `drop database if exists ${name} with (force)`);
    };
    await drop();
    await query(clusterUrl, `create database ${name} template ${template}`);
    copies.defer(drop);
    return databaseUrl(clusterUrl, name);
  };
  const fileOf = (name: string) => join(folder.path, `${name}.csv`);

  const imported = await copyOfTemplate('imported');
  await copyOut(imported, orderFile(rows), fileOf('orders'));
  const args = ['import', 'orders', fileOf('orders'), '--operator', largestOperator, '--json'];
  const ids = ['--map', 'station=station', '--map', 'connector=connector'];
  const command = spawnEvcs(imported, [...args, ...ids]);
  const { ms, megabytes } = await timedWithMemory(command.pid, async () => {
    assert.equal(JSON.parse(await outputOf(command)).created, rows);
  });

  const unplaced = 'select from booked_orders where connector_id is null limit 1';
  assert.deepEqual(await query(imported, unplaced), []);

  const copied = await copyOfTemplate('copied');
  let copyMs = 0;
  for (const table of ['order_keys', 'booked_orders']) {
    await copyOut(
      imported,
      `select * from ${table} where order_no like 'IMPORT%' order by id`,
      fileOf(table),
    );
    copyMs += await timed(() => copyIn(copied, table, fileOf(table)));
  }
  return {
    work: `Importing ${counted(rows)} orders from a file`,
    result: `${seconds(ms)} (${round(ms / copyMs)} ×), ${megabytes} MB`,
    baseline: `${seconds(copyMs)} to COPY the same rows into the same tables`,
    target: 'at most 5 ×, under 500 MB',
    met: ms / copyMs <= 5 && megabytes < 500,
  };
}

export const measureImports: Part = async ({ full }) => {
  const clusterUrl = databaseUrl(full.url, 'postgres');
  const template = 'import_template';
  await loadProvince(clusterUrl, template, sizeOf(100));
  return [
    await importRows(clusterUrl, template, full.size.orders / 100),
    await importRows(clusterUrl, template, full.size.orders / 10),
  ];
};
