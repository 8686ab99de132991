import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listMembers, Member, MemberDetail } from '@evcs/contract/members';
import type { listWallets, Wallet } from '@evcs/contract/wallets';
import { maskPlate, maskVin } from '@evcs/domain/masking';
import { formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type NotNull, sql } from 'kysely';
import { allOf, equals, hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { matchesMember, memberColumns, memberRefOf } from './member-refs.ts';

const unpaid = sql<{ memberId: number }>`(
  select member_id, count(*) as orders, sum(total_fen - refund_fen)::bigint as fen
  from member_orders where state = 'unpaid' group by 1)`.as('unpaid');

const unpaidColumns = [
  sql<number>`coalesce(unpaid.orders, 0)`.as('unpaidOrders'),
  sql<number>`coalesce(unpaid.fen, 0)`.as('unpaidFen'),
] as const;

/** Every member has a wallet. The join is a left join only because the planner can then skip it in a count. */
const selectMembers = (db: Db) =>
  db
    .selectFrom('members')
    .leftJoin('wallets', 'wallets.memberId', 'members.id')
    .leftJoin(unpaid, 'unpaid.memberId', 'members.id')
    .select([...memberColumns, 'level', 'keyCustomer', 'disabled', 'createdAt', 'version'])
    .select(['platformFen', 'subsidyFen', 'owedFen', ...unpaidColumns])
    .$narrowType<Record<keyof Omit<Row<'wallets'>, 'memberId'>, NotNull>>();

type MemberRow = InferResult<ReturnType<typeof selectMembers>>[number];
const amounts = ['platformFen', 'subsidyFen', 'owedFen', 'unpaidFen'] as const;

const balancesOf = (row: Pick<MemberRow, (typeof amounts)[number]>) => ({
  balance: formatYuan(row.platformFen),
  subsidyBalance: formatYuan(row.subsidyFen),
  owed: formatYuan(row.owedFen),
  unpaidAmount: formatYuan(row.unpaidFen),
});

const hiddenBalances = { balance: null, subsidyBalance: null, owed: null, unpaidAmount: null };

const presentMember = (row: MemberRow, { permissions }: Viewer): Member => ({
  ...memberRefOf(row),
  version: row.version,
  level: row.level,
  keyCustomer: row.keyCustomer,
  disabled: row.disabled,
  ...(permissions.includes('wallet:read') ? balancesOf(row) : hiddenBalances),
  unpaidOrders: row.unpaidOrders,
  createdAt: toIso(row.createdAt),
});

export const memberListing = (
  db: Db,
  viewer: Viewer,
  { q, level, keyCustomer, status }: ParsedInputOf<typeof listMembers>,
): Listing<MemberRow, Member, 'createdAt' | 'name' | 'level'> => ({
  rows: selectMembers(db).where(
    allOf(
      matchesMember(q),
      equals('level', level),
      equals('keyCustomer', keyCustomer),
      equals('disabled', status && status === 'disabled'),
    ),
  ),
  sorts: { createdAt: 'createdAt', name: 'memberName', level: 'level' },
  defaultSort: '-createdAt',
  tieBreaker: 'memberId',
  isKeyed: true,
  present: (row) => presentMember(row, viewer),
});

/** Returns the member's cars, unmasked. */
export async function findCars(db: Db, id: string): Promise<MemberDetail['cars']> {
  const cars = await db
    .selectFrom('memberCars')
    .select(['id', 'plate', 'vin', 'type'])
    .where(hasId('memberId', id))
    .orderBy('id')
    .execute();
  return cars.map((car) => ({ ...car, id: String(car.id) }));
}

export async function findMember(db: Db, viewer: Viewer, id: string): Promise<MemberDetail> {
  const row = await selectMembers(db)
    .where(hasId('members.id', id))
    .executeTakeFirstOrThrow(notFound);
  const cars = (await findCars(db, id)).map((car) => ({
    ...car,
    plate: maskPlate(car.plate),
    vin: ifKnown(car.vin, maskVin),
  }));
  return {
    ...presentMember(row, viewer),
    cars,
    walletsEmpty: row.platformFen + row.subsidyFen === 0,
  };
}

type WalletFilters = ParsedInputOf<typeof listWallets>;

const debts = { unpaid: sql<boolean>`unpaid.orders > 0`, owed: sql<boolean>`owed_fen > 0` };

const selectWallets = (db: Db, { q, debt }: WalletFilters) =>
  db
    .selectFrom('wallets')
    .leftJoin('members', 'members.id', 'wallets.memberId')
    .leftJoin(unpaid, 'unpaid.memberId', 'wallets.memberId')
    .selectAll('wallets')
    .select(['members.name as memberName', 'phone', 'disabled', ...unpaidColumns])
    .$narrowType<Record<'memberName' | 'phone' | 'disabled', NotNull>>()
    .where(allOf(matchesMember(q), debt && debts[debt]));

type WalletRow = InferResult<ReturnType<typeof selectWallets>>[number];

export const walletListing = (
  db: Db,
  filters: WalletFilters,
): Listing<WalletRow, Wallet, 'balance' | 'subsidyBalance' | 'owed' | 'unpaidAmount'> => ({
  rows: selectWallets(db, filters),
  sorts: {
    balance: 'platformFen',
    subsidyBalance: 'subsidyFen',
    owed: 'owedFen',
    unpaidAmount: 'unpaidFen',
  },
  defaultSort: '-balance',
  tieBreaker: 'memberId',
  isKeyed: true,
  present: (row) => ({ ...memberRefOf(row), disabled: row.disabled, ...balancesOf(row) }),
});

export const totalWallets = (db: Db, filters: WalletFilters) =>
  db
    .selectFrom(selectWallets(db, filters).as('found'))
    .select(amounts.map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)`.as(name)))
    .executeTakeFirstOrThrow()
    .then(balancesOf);
