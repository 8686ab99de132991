import { hash } from 'node:crypto';
import { join } from 'node:path';
import { listNotices } from '@evcs/contract/notices';
import {
  confirmRecharge,
  createRecharge,
  listRecharges,
  reverseRecharge,
} from '@evcs/contract/recharges';
import { approveSubsidies } from '@evcs/contract/subsidies';
import { listEntries, listWallets } from '@evcs/contract/wallets';
import { afterAll, expect, test } from 'vitest';
import { registry } from '../../modules.ts';
import { type Archive, openArchive } from '../../platform/backup/read-archive.ts';
import { restore } from '../../platform/backup/restore.ts';
import { readConfig } from '../../platform/config.ts';
import { createLog } from '../../platform/monitoring/log.ts';
import { openServices } from '../../platform/services.ts';
import { emptyDatabase } from '../../testing/empty-database.ts';
import { newKey } from '../../testing/money.ts';
import { openConsoles } from '../../testing/releases/consoles.ts';
import { type Expected, readRecorded, releasesDirectory } from '../../testing/releases/folder.ts';
import { checkLedger } from '../ledger/check-ledger.ts';

const expected: Expected = await readRecorded('3.2.0', 'expected.json');
const at = expected.now;
const note = '来电 13900001234';
const approval = { ids: ['1'] };

/** Rows that release 3.2.0 could store, by table and in the order of its columns. Nulls fill up each row. */
const added: Record<string, (string | number | null)[][]> = {
  members: [2, 3, 4].map((id) => [id, `会员 ${id}`, `1380000000${id}`, 1, 0, 'f', at]),
  // Each holds and owes subsidy: as much, less and more.
  wallets: [
    [2, 2000, 1200, 1200],
    [3, 0, 500, 1200],
    [4, 0, 1200, 500],
  ],
  recharges: [
    [11, 2, 1000, 2, '4200001234', note, 1, at, 'clerk', 2],
    [12, 2, 1000, 2, '4200 0012 34', null, 1, at, 'clerk', 2],
    [13, 2, 600_000, 2, '42 00001234', null, 0, at, 'clerk', 2],
  ],
  ledger_transfers: [
    [11, 'recharge', at, 2, 2, null, null, 11, null, 'clerk', note],
    [12, 'recharge', at, 2, 2, null, null, 12],
    [13, 'refund', at, 2, 2],
    [14, 'refund', at, 3, 3],
    [15, 'refund', at, 3, 4],
  ],
  ledger_entries: [
    [11, 'received', -1000],
    [11, 'platform', 1000, 1000],
    [12, 'received', -1000],
    [12, 'platform', 1000, 2000],
    [13, 'subsidy', 1200, 1200],
    [13, 'owed', -1200, -1200],
    [14, 'subsidy', 500, 500],
    [14, 'owed', -1200, -1200],
    [14, 'operator', 700],
    [15, 'subsidy', 1200, 1200],
    [15, 'owed', -500, -500],
    [15, 'operator', -700],
  ].map((entry, index) => [11 + index, ...entry]),
  idempotency_keys: [
    [
      1,
      'kept',
      hash('sha256', JSON.stringify([approveSubsidies.path, approval])),
      JSON.stringify({ data: { decided: 1, awarded: '5.00', skipped: [] } }),
      at,
    ],
  ],
};

function withAddedRows({ manifest, pieces }: Archive): Archive {
  const moved = ['members', 'recharges', 'ledger_transfers', 'ledger_entries'];
  const sequences = Object.fromEntries(moved.map((table) => [`${table}_id_seq`, '100']));
  return {
    manifest: { ...manifest, sequences: { ...manifest.sequences, ...sequences } },
    async *pieces() {
      yield* pieces();
      for (const { name, columns } of manifest.tables) {
        for (const row of added[name] ?? []) {
          const cells = columns.map((_, index) => row[index] ?? String.raw`\N`);
          yield { table: name, rows: `${cells.join('\t')}\n` };
        }
      }
    },
  };
}

const config = readConfig({ EVCS_LOG_LEVEL: 'error', EVCS_SECRET_KEY: expected.secretKey });
const given = { config, registry, log: createLog(config), demo: false, now: () => new Date(at) };
const archive = await openArchive(join(releasesDirectory, '3.2.0', 'backup.evcs'));
const database = await emptyDatabase();
await restore(database, withAddedRows(archive), given);
const opened = new AsyncDisposableStack();
afterAll(() => opened.disposeAsync());
const services = opened.use(await openServices(database, given));
const admin = await opened
  .use(openConsoles(services, expected.password))
  .signIn('operations', 'admin');

test('subsidy that 3.2.0 left both held and owed is netted by a ledger entry', async () => {
  const { items: wallets } = await admin.call(listWallets, {});
  expect(
    Object.fromEntries(wallets.map(({ id, subsidyBalance, owed }) => [id, [subsidyBalance, owed]])),
  ).toEqual({ 1: ['4.36', '0.00'], 2: ['0.00', '0.00'], 3: ['0.00', '7.00'], 4: ['7.00', '0.00'] });
  const { items } = await admin.call(listEntries, { member: '3', sort: 'at' });
  expect(items.slice(2)).toMatchObject([
    { kind: 'debtRepayment', account: 'subsidy', amount: '-5.00', balance: '0.00' },
    { kind: 'debtRepayment', account: 'owed', amount: '5.00', balance: '-7.00' },
  ]);
  expect(await checkLedger(services.db)).toEqual([]);
});

test('its twin references all stay, and no further one is credited', async () => {
  const twins = await admin.call(listRecharges, { q: '４２００００１２３４' });
  expect([twins.total, twins.totals.credited]).toEqual([3, '20.00']);
  const another = { id: '2', amount: '10', payMethod: 2, reference: '420000 1234' };
  const reverse = (id: string) => admin.call(reverseRecharge, { id, reason: '重复' }, newKey());
  expect((await admin.attempt(createRecharge, another)).code).toBe(409);
  await reverse('12');
  expect((await admin.attempt(createRecharge, another)).code).toBe(409);
  expect((await admin.attempt(confirmRecharge, { id: '13' }, newKey())).msg).toBe(
    'Another recharge with this reference has been credited, so reject this one',
  );
});

test('its waiting recharge is announced, its notes are masked, and its kept answers are given', async () => {
  expect((await admin.call(listNotices, {})).list).toContainEqual(
    expect.objectContaining({ title: 'A large recharge awaits confirmation' }),
  );
  const { items } = await admin.call(listEntries, { member: '2', sort: 'at' });
  expect(items[0]?.note).toBe('来电 139****1234');
  expect(await admin.call(approveSubsidies, approval, { 'idempotency-key': 'kept' })).toEqual({
    decided: 1,
    awarded: '5.00',
    debtRepaid: null,
    skipped: [],
  });
});
