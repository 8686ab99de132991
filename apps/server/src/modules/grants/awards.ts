/** What the API says of awards, and of the piles and orders behind them. */
import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type {
  AwardDetail,
  AwardOrder,
  GrantAward,
  GrantPile,
  listAwardOrders,
  listAwards,
} from '@evcs/contract/grant-awards';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { type CutKind, cutKinds, isApproved, orderStandings } from '@evcs/domain/grants';
import { formatYuan } from '@evcs/domain/money';
import type { Language } from '@evcs/domain/text';
import { toIso } from '@evcs/domain/time';
import { type InferResult, type RawBuilder, sql, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import {
  allOf,
  contains,
  equals,
  hasId,
  holdsArea,
  inScope,
} from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { notFound } from '../../platform/refusal.ts';
import { stationRefOf } from '../../platform/viewer.ts';
import { findClaim, powersOver } from './claims.ts';
import { gatherFacts, selectBookedOrders, selectGrantedOrders, serialOf } from './facts.ts';
import {
  cutoffOf,
  presentProgramme,
  type Reader,
  readHistory,
  requireProgramme,
  type StoredProgramme,
} from './programmes.ts';
import { readStored, type StoredAward, workOutAwards } from './settle.ts';
import type { Transfer } from './tables.ts';

/** It stays the same when a programme is computed again, so an open page still finds its station. */
export const idOfAward = (row: Pick<StoredAward, 'programmeId' | 'stationId'>): string =>
  `${row.programmeId}-${row.stationId}`;

export const selectAwards = (db: Db, reader: Reader) =>
  db
    .selectFrom('grantAwards as awards')
    .innerJoin('grantProgrammes as programmes', 'programmes.id', 'awards.programmeId')
    .leftJoin('grantLines as lines', (join) =>
      join
        .onRef('lines.programmeId', '=', 'awards.programmeId')
        .onRef('lines.stationId', '=', 'awards.stationId'),
    )
    .leftJoin('grantPayments as payments', (join) =>
      join
        .onRef('payments.programmeId', '=', 'awards.programmeId')
        .onRef('payments.stationId', '=', 'awards.stationId'),
    )
    .where(inScope('awards', reader.viewer.scope))
    .where(
      sql<SqlBool>`(programmes.status <> 'draft' or ${holdsArea('programmes.scope', reader)})`,
    );

const selectDetailed = (db: Db, reader: Reader) =>
  selectAwards(db, reader)
    .selectAll('awards')
    .select([
      'programmes.name as programmeName',
      'isLeftOut',
      'meterWh',
      'struckReason',
      'reference',
      'paidOn',
      'recordedBy',
      'recordedAt',
    ]);
export type DetailedAward = InferResult<ReturnType<typeof selectDetailed>>[number];

export function requireAward(db: Db, reader: Reader, id: string): Promise<DetailedAward> {
  const [, programme = '', station = ''] = /^(\d+)-(\d+)$/.exec(id) ?? [];
  return selectDetailed(db, reader)
    .where(hasId('awards.programmeId', programme))
    .where(hasId('awards.stationId', station))
    .executeTakeFirstOrThrow(notFound);
}

export const presentTransfer = ({
  reference,
  paidOn,
  recordedBy,
  recordedAt,
}: { [Field in keyof Transfer]: Transfer[Field] | null }) =>
  reference && paidOn && recordedBy !== null && recordedAt
    ? { reference, paidOn, recordedBy, recordedAt: toIso(recordedAt) }
    : null;

export const presentAward = (row: DetailedAward, language: Language): GrantAward => ({
  id: idOfAward(row),
  programme: { id: String(row.programmeId), name: row.programmeName },
  claim: ifKnown(row.claimId, String),
  ...stationRefOf(row, language),
  ownerName: row.ownerName,
  bookedKwh: formatKwh(row.facts.bookedWh),
  meterKwh: ifKnown(row.meterWh, formatKwh),
  capKwh: formatKwh(row.capWh),
  eligibleKwh: formatKwh(row.eligibleWh),
  eligibleKw: toKw(row.dcW + row.acW),
  grade: row.facts.grade,
  earned: formatYuan(row.earnedFen),
  amount: formatYuan(row.amountFen),
  provinceAmount: formatYuan(row.provinceFen),
  cityAmount: formatYuan(row.cityFen),
  cause: row.cause,
  isLeftOut: row.isLeftOut === true,
  isStruck: row.struckReason !== null,
  doubts: row.doubts,
  payment: presentTransfer(row),
});

export const views = {
  awarded: sql<SqlBool>`amount_fen > 0`,
  nothing: sql<SqlBool>`amount_fen = 0`,
  doubted: sql<SqlBool>`doubts <> '{}'`,
  unpaid: sql<SqlBool>`amount_fen > 0 and approved_at is not null and payments.id is null`,
};

type AwardFilters = Partial<ParsedInputOf<typeof listAwards>> & { programme?: string };

/** A programme's own list begins with the largest award, and any other with the most doubted. */
export const awardListing = (
  db: Db,
  reader: Reader,
  filters: AwardFilters,
): Listing<
  DetailedAward & Record<'position' | 'doubtful', number>,
  GrantAward,
  'amount' | 'eligibleKwh' | 'stationId' | 'doubts'
> => ({
  rows: selectDetailed(db, reader)
    .select([
      sql<number>`awards.programme_id * 10000000000 + awards.station_id`.as('position'),
      sql<number>`cardinality(doubts) * 10000000000000 + amount_fen`.as('doubtful'),
    ])
    .where(
      allOf(
        filters.programme === undefined
          ? sql`programmes.status <> 'draft'`
          : hasId('awards.programmeId', filters.programme),
        filters.claim ? hasId('claimId', filters.claim) : undefined,
        filters.station ? hasId('awards.stationId', filters.station) : undefined,
        inScope('awards', reader.viewer.scope, filters),
        contains(['stationName', 'stationCode'], filters.q),
        filters.view && views[filters.view],
      ),
    ),
  sorts: {
    amount: 'amountFen',
    eligibleKwh: 'eligibleWh',
    stationId: 'stationCode',
    doubts: 'doubtful',
  },
  defaultSort: filters.programme === undefined ? '-doubts' : '-amount',
  tieBreaker: filters.programme === undefined ? 'position' : 'stationId',
  isKeyed: filters.programme !== undefined,
  present: (row) => presentAward(row, reader.viewer.language),
});

export const presentCuts = (fenOf: (kind: CutKind) => number | undefined) =>
  cutKinds.flatMap((kind) => (fenOf(kind) ? { kind, amount: formatYuan(fenOf(kind) ?? 0) } : []));

export const sumOfCut = (kind: CutKind) =>
  sql<number>`coalesce(sum((cuts -> ${sql.lit(kind)})::bigint), 0)`;

/** What all of a programme's stations claim, in whoever's scope they are. */
export async function readClaimedInAll(db: Db, programmeId: number): Promise<number> {
  const { fen } = await db
    .selectFrom('grantAwards')
    .select(sql<number>`coalesce(sum(amount_fen), 0) + ${sumOfCut('budget')}`.as('fen'))
    .where('programmeId', '=', programmeId)
    .executeTakeFirstOrThrow();
  return fen;
}

export async function readPiles(
  db: Db,
  { viewer }: Reader,
  programme: StoredProgramme,
  stationId?: number,
) {
  const { piles } = await readStored(db, programme, stationId);
  const serialIn = (facts: { serialNumber: string | null }) =>
    facts.serialNumber?.trim().toUpperCase() ?? '';
  const serials = piles.filter(({ facts }) => facts.hasTwin).map(({ facts }) => serialIn(facts));
  const twins =
    serials.length === 0
      ? []
      : await db
          .selectFrom('piles')
          .innerJoin('stations', 'stations.id', 'stationId')
          .select([
            'piles.id',
            'piles.code',
            'stations.name',
            sql<string>`${serialOf('piles')}`.as('serial'),
          ])
          .where(sql<SqlBool>`${serialOf('piles')} = any(${serials})`)
          .where(inScope('stations', viewer.scope))
          .execute();
  const twinsOf = Map.groupBy(twins, ({ serial }) => serial);
  const decisions = await db
    .selectFrom('grantPileDecisions')
    .selectAll()
    .where('programmeId', '=', programme.id)
    .where(
      isAnyOf(
        'pileId',
        piles.map(({ pileId }) => pileId),
      ),
    )
    .execute();
  const confirmedOn = new Map(decisions.map((decision) => [decision.pileId, decision.confirmedOn]));
  return piles.map(
    ({ pileId, facts, cause, doubts, amountFen, ...row }): GrantPile & { stationId: number } => ({
      id: String(pileId),
      stationId: row.stationId,
      pileId: facts.code,
      serialNumber: facts.serialNumber,
      isDc: facts.isDc,
      ratedKw: ifKnown(facts.ratedW, toKw),
      inServiceOn: facts.inServiceOn,
      isConfirmed: confirmedOn.get(pileId) === facts.inServiceOn,
      cause,
      doubts,
      amount: formatYuan(amountFen),
      twins: (twinsOf.get(serialIn(facts)) ?? [])
        .filter(({ id }) => id !== pileId)
        .slice(0, 10)
        .map(({ id, code, name }) => ({ id: String(id), name: `${name} ${code}` })),
    }),
  );
}

/** Works one station out from all that has arrived, also after the window closed. */
async function readLatest(db: Db, programme: StoredProgramme, stored: StoredAward, now: Date) {
  if (programme.kind !== 'operating') return null;
  const facts = await gatherFacts(db, {
    programme,
    cutoff: null,
    now,
    stationId: stored.stationId,
  });
  const [latest] = (await workOutAwards(db, programme, facts, now)).stations;
  if (
    !latest ||
    (latest.facts.bookedWh === stored.facts.bookedWh && latest.eligibleWh === stored.eligibleWh)
  )
    return null;
  return {
    bookedKwh: formatKwh(latest.facts.bookedWh),
    eligibleKwh: formatKwh(latest.eligibleWh),
    earned: formatYuan(latest.earnedFen),
  };
}

export async function readAward(db: Db, reader: Reader, id: string): Promise<AwardDetail> {
  const row = await requireAward(db, reader, id);
  const { facts, claimId, stationId } = row;
  const programme = await requireProgramme(db, reader, row.programmeId);
  const claim = await findClaim(db, reader.viewer, claimId);
  return {
    ...presentAward(row, reader.viewer.language),
    ...powersOver(reader, programme, claim),
    terms: presentProgramme(programme, reader),
    claimStatus: claim?.status ?? null,
    days: facts.days,
    paidDays: facts.paidDays,
    serviceDays: facts.serviceDays,
    kwDays: toKw(facts.wattDays),
    orders: facts.orders,
    refundedKwh: formatKwh(facts.refundedWh),
    findingsKwh: formatKwh(facts.findingsWh),
    noPileKwh: formatKwh(facts.noPileWh),
    dcKw: toKw(row.dcW),
    acKw: toKw(row.acW),
    gross: formatYuan(row.grossFen),
    cuts: presentCuts((kind) => row.cuts[kind]),
    claimedInAll: formatYuan(await readClaimedInAll(db, programme.id)),
    struckReason: row.struckReason,
    piles: await readPiles(db, reader, programme, stationId),
    history: await readHistory(
      db,
      reader,
      programme.id,
      sql`claim_id = ${claimId} and coalesce(station_id, ${stationId}) = ${stationId}`,
    ),
    latest: await readLatest(db, programme, row, reader.now()),
  };
}

interface CountedOrder {
  id: number;
  stationId: number;
  energyWh: number | null;
  standing: number;
  orderNo: string | null;
  endedAt: Date | null;
  latestWh: number | null;
}

/** The orders behind a programme's awards, of one station or all. */
export function orderListing(
  db: Db,
  programme: StoredProgramme,
  now: Date,
  { stationId, which = sql`true` }: { stationId?: number; which?: RawBuilder<SqlBool> },
): Listing<CountedOrder, AwardOrder & { stationId: number }, 'endTime'> {
  const { id, firstDay: from, lastDay: to, kind } = programme;
  const counted = isApproved(programme)
    ? selectGrantedOrders(id, allOf(equals('stationId', stationId)))
    : selectBookedOrders({ programme, cutoff: cutoffOf(programme), now, stationId }, { from, to });
  const rows = sql<CountedOrder>`(
    select counted.*, order_no, ended_at, orders.energy_wh as latest_wh
    from (${counted}) counted left join orders using (id) where ${sql.lit(kind === 'operating')})`;
  return {
    rows: db.selectFrom(rows.as('counted')).selectAll().where(which),
    sorts: { endTime: 'endedAt' },
    defaultSort: 'endTime',
    tieBreaker: 'id',
    isSummed: true,
    present: (row) => ({
      id: String(row.id),
      stationId: row.stationId,
      orderNo: row.orderNo,
      endTime: ifKnown(row.endedAt, toIso),
      energyKwh: ifKnown(row.energyWh, formatKwh),
      standing: orderStandings[row.standing] ?? 'counted',
      latestKwh: row.latestWh === row.energyWh ? null : ifKnown(row.latestWh, formatKwh),
    }),
  };
}

export async function awardOrderListing(
  db: Db,
  reader: Reader,
  { id, q, standing }: ParsedInputOf<typeof listAwardOrders>,
) {
  const { programmeId, stationId } = await requireAward(db, reader, id);
  const which = allOf(
    contains(['orderNo'], q),
    equals('standing', standing && orderStandings.indexOf(standing)),
  );
  return orderListing(db, await requireProgramme(db, reader, programmeId), reader.now(), {
    stationId,
    which,
  });
}
