// What syncing costs the embedded database: `pnpm --filter @evcs/bench syncing [FOLDER]`.
import { closeSync, fsyncSync, openSync, writeSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Keys, Peer } from '@evcs/cec102';
import { addDays, dayOf } from '@evcs/domain/time';
import { outputOf, serve, spawnEvcs } from './evcs.ts';

const rounds = 3;
const operatorId = 'MA0000001';
const works = [
  { connections: 1, bills: 150 },
  { connections: 64, bills: 1500 },
];

/** The product has no switch for this, so the baseline's process is given an `fsync` that does nothing. */
const withoutSyncs = `--import=data:text/javascript,${encodeURIComponent(
  'import fs from "node:fs"; import module from "node:module"; fs.fsyncSync = () => {}; module.syncBuiltinESMExports();',
)}`;

await using folder = await mkdtempDisposable(join(process.argv[2] ?? tmpdir(), 'evcs-syncing-'));
await using servers = new AsyncDisposableStack();

async function startSite(name: string, nodeOptions: string) {
  const settings = { EVCS_DATA_DIR: join(folder.path, name), NODE_OPTIONS: nodeOptions };
  const add = ['operator', 'add', operatorId, '--name', '示例运营商', '--json'];
  const keys: Keys = JSON.parse(await outputOf(spawnEvcs('', add, settings)));
  const { urls } = servers.use(await serve('', settings));
  const baseUrl = `${urls.feed}/evcs/v1`;
  return new Peer({ baseUrl, operatorId, keys, http: fetch, timeoutMs: 60_000 });
}

let orders = 0;
async function pushBill(peer: Peer): Promise<void> {
  const day = addDays(dayOf(new Date()), -1);
  const bill = {
    StartChargeSeq: `N${++orders}`,
    ConnectorID: `C${orders}`,
    StartTime: `${day} 09:00:00`,
    EndTime: `${day} 10:00:00`,
    TotalPower: 20,
    TotalElecMoney: 18,
    TotalSeviceMoney: 8,
    TotalMoney: 26,
    StopReason: 0,
  };
  const { confirmResult } = await peer.send('notification_charge_order_info', JSON.stringify(bill));
  if (confirmResult !== 0) throw new Error(`The bill ${bill.StartChargeSeq} was disputed.`);
}

async function billsPerSecond(peer: Peer, connections: number, bills: number): Promise<number> {
  let left = bills;
  const started = performance.now();
  await Promise.all(
    Array.from({ length: connections }, async () => {
      while (left-- > 0) await pushBill(peer);
    }),
  );
  return (bills * 1000) / (performance.now() - started);
}

const middle = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

function timeOneSync(): number {
  const file = openSync(join(folder.path, 'probe'), 'w');
  const times = Array.from({ length: 101 }, () => {
    writeSync(file, Buffer.alloc(8192, 1), 0, 8192, 0);
    const started = performance.now();
    fsyncSync(file);
    return performance.now() - started;
  });
  closeSync(file);
  return middle(times);
}

const synced = await startSite('synced', '');
const unsynced = await startSite('unsynced', withoutSyncs);
for (const peer of [synced, unsynced]) await billsPerSecond(peer, 8, 200);

console.log(`One sync of this disk takes ${timeOneSync().toFixed(2)} ms.\n`);
console.log('| Connections | Bills a second | Without syncs | Ratio |\n| --- | --- | --- | --- |');
for (const { connections, bills } of works) {
  const [ours, baseline]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ours.push(await billsPerSecond(synced, connections, bills));
    baseline.push(await billsPerSecond(unsynced, connections, bills));
  }
  const [rate, base] = [middle(ours), middle(baseline)];
  console.log(
    `| ${connections} | ${rate.toFixed(0)} | ${base.toFixed(0)} | ${(rate / base).toFixed(2)} |`,
  );
}
