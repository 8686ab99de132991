/** What an import stores, as the platform holds it, so that a wrong unit or date shows before anything is stored. */
import type { ImportSummary } from '@evcs/contract/import-account';
import { formatKwh } from '@evcs/domain/energy';
import { formatPrice, formatYuan } from '@evcs/domain/money';
import { toIso } from '@evcs/domain/time';
import { isAnyOf } from '../../../platform/db/bulk.ts';
import type { Db } from '../../../platform/db/db.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import type { StationDraft, StationOutcome } from '../../assets/index.ts';
import type { Bill, BillOutcome } from '../../orders/index.ts';

const firstRecords = 5;

type Of<Kind> = Extract<ImportSummary, { kind: Kind }>;

const plus = (sum: number | null, value: number | null) =>
  value === null ? sum : (sum ?? 0) + value;

/** A file may name a station by its id, or only name a pile of it. */
async function withStationNames<Order extends { station: string | null; stationId: number | null }>(
  db: Db,
  orders: Order[],
) {
  const ids = orders.flatMap(({ stationId }) => stationId ?? []);
  const stations = await db
    .selectFrom('stations')
    .select(['id', 'name'])
    .where(isAnyOf('id', ids))
    .execute();
  return orders.map(({ stationId, ...order }) => ({
    ...order,
    station: stations.find(({ id }) => id === stationId)?.name ?? order.station,
  }));
}

export function orderSummary() {
  type Sums = { orders: number; wh: number | null; fen: number | null };
  const all: Sums = { orders: 0, wh: null, fen: null };
  const cities = new Map<string | null, Sums>();
  const stations = new Set<number>();
  const priced = { wh: 0, fen: 0 };
  const first: (Of<'orders'>['first'][number] & { stationId: number | null })[] = [];
  let [refundFen, from, to] = [0, Infinity, -Infinity];
  const present = ({ orders, wh, fen }: Sums) => ({
    orders,
    energyKwh: ifKnown(wh, formatKwh),
    totalAmount: ifKnown(fen, formatYuan),
  });

  return {
    add(bill: Bill, { orderNo, place }: BillOutcome): void {
      const { energyWh, totalFen } = bill;
      const cityCode = place.cityCode;
      const city = cities.get(cityCode) ?? { orders: 0, wh: null, fen: null };
      cities.set(cityCode, city);
      for (const sums of [all, city]) {
        sums.orders += 1;
        sums.wh = plus(sums.wh, energyWh);
        sums.fen = plus(sums.fen, totalFen);
      }
      if (energyWh !== null && totalFen !== null) {
        priced.wh += energyWh;
        priced.fen += totalFen;
      }
      if (place.stationId !== null) stations.add(place.stationId);
      const refund = bill.refundFen === 'all' ? totalFen : (bill.refundFen ?? null);
      refundFen += refund ?? 0;
      from = Math.min(from, bill.startedAt.getTime());
      to = Math.max(to, bill.endedAt.getTime());
      if (first.length === firstRecords) return;
      first.push({
        orderNo,
        cityCode,
        stationId: place.stationId,
        station: bill.namedStation,
        connectorId: bill.connectorCode ?? bill.pileCode,
        startTime: toIso(bill.startedAt),
        endTime: toIso(bill.endedAt),
        energyKwh: ifKnown(energyWh, formatKwh),
        electricityFee: ifKnown(bill.electricityFen, formatYuan),
        serviceFee: ifKnown(bill.serviceFen, formatYuan),
        totalAmount: ifKnown(totalFen, formatYuan),
        refundAmount: ifKnown(refund, formatYuan),
      });
    },
    result: async (db: Db): Promise<Of<'orders'>> => ({
      kind: 'orders',
      ...present(all),
      refundAmount: formatYuan(refundFen),
      meanPrice: priced.wh > 0 ? formatPrice(Math.round((priced.fen * 100_000) / priced.wh)) : null,
      stations: stations.size,
      from: all.orders > 0 ? toIso(new Date(from)) : null,
      to: all.orders > 0 ? toIso(new Date(to)) : null,
      cities: [...cities]
        .map(([cityCode, sums]) => ({ cityCode, ...present(sums) }))
        .toSorted((a, b) => b.orders - a.orders),
      first: await withStationNames(db, first),
    }),
  };
}

export function summariseStations(
  saved: readonly { draft: StationDraft; outcome: StationOutcome }[],
): Of<'stations'> {
  const records = saved.map(({ draft, outcome: { code, cityCode, countyCode } }) => ({
    stationId: code,
    name: draft.name ?? null,
    cityCode,
    countyCode,
    address: draft.address ?? null,
    lng: draft.position?.lng ?? null,
    lat: draft.position?.lat ?? null,
    type: draft.type ?? null,
    status: draft.status ?? null,
    piles: draft.piles?.length || (draft.declaredPiles ?? null),
  }));
  const sumsOf = (some: typeof records) => ({
    stations: some.length,
    piles: some.reduce<number | null>((sum, { piles }) => plus(sum, piles), null),
  });
  return {
    kind: 'stations',
    ...sumsOf(records),
    connectors: saved
      .flatMap(({ draft }) => draft.piles ?? [])
      .flatMap(({ connectors }) => connectors).length,
    located: records.filter(({ lng }) => lng !== null).length,
    cities: [...Map.groupBy(records, ({ cityCode }) => cityCode)]
      .map(([cityCode, some]) => ({ cityCode, ...sumsOf(some) }))
      .toSorted((a, b) => b.stations - a.stations),
    first: records.slice(0, firstRecords),
  };
}
