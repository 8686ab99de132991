import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listMembers, Member, MemberDetail } from '@evcs/contract/members';
import type { listWallets, Wallet } from '@evcs/contract/wallets';
import { maskPlate, maskVin } from '@evcs/domain/masking';
import { formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import { type InferResult, sql } from 'kysely';
import { allOf, equals, hasId } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { matchesMember, memberColumns, memberRefOf } from '../../platform/db/member-refs.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Viewer } from '../../platform/viewer.ts';

const unpaid = sql`from member_orders where member_id = members.id and state = 'unpaid'`;

const selectMembers = (db: Db) =>
  db
    .selectFrom('members')
    .innerJoin('wallets', 'wallets.memberId', 'members.id')
    .select([...memberColumns, 'level', 'keyCustomer', 'disabled', 'createdAt'])
    .select(['platformFen', 'subsidyFen', 'owedFen'])
    .select([
      sql<number>`(select count(*) ${unpaid})`.as('unpaidOrders'),
      sql<number>`(select coalesce(sum(total_fen - refund_fen), 0) ${unpaid})`.as('unpaidFen'),
    ]);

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
  present: (row) => presentMember(row, viewer),
});

/** Unmasked. */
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
  return { ...presentMember(row, viewer), cars };
}

type WalletFilters = ParsedInputOf<typeof listWallets>;

const debts = { unpaid: sql<boolean>`exists (select ${unpaid})`, owed: sql<boolean>`owed_fen > 0` };

const selectWallets = (db: Db, { q, debt }: WalletFilters) =>
  selectMembers(db).where(allOf(matchesMember(q), debt && debts[debt]));

export const walletListing = (
  db: Db,
  filters: WalletFilters,
): Listing<MemberRow, Wallet, 'balance' | 'subsidyBalance' | 'owed' | 'unpaidAmount'> => ({
  rows: selectWallets(db, filters),
  sorts: {
    balance: 'platformFen',
    subsidyBalance: 'subsidyFen',
    owed: 'owedFen',
    unpaidAmount: 'unpaidFen',
  },
  defaultSort: '-balance',
  tieBreaker: 'memberId',
  present: (row) => ({ ...memberRefOf(row), disabled: row.disabled, ...balancesOf(row) }),
});

export const totalWallets = (db: Db, filters: WalletFilters) =>
  db
    .selectFrom(selectWallets(db, filters).as('found'))
    .select(amounts.map((name) => sql<number>`coalesce(sum(${sql.ref(name)}), 0)`.as(name)))
    .executeTakeFirstOrThrow()
    .then(balancesOf);
