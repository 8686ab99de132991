import { type Company, FeedRefusal, ret } from '@evcs/cec102';
import { chargeProgress, connectorStatus, stopReason } from '@evcs/domain/enums';
import { addDays, startOfDay } from '@evcs/domain/time';
import { progressOf, tariff } from './charge.ts';
import type { Handlers } from './endpoint.ts';
import { type Network, sumOf } from './network.ts';
import type { Faults } from './outbox.ts';

const { offline, fault, charging } = connectorStatus.code;
const { starting, stopping, ended, unknown } = chargeProgress.code;
const failed = (failReason: number) => ({ ok: false, failReason });
/** FailReason, as starting and stopping number it. */
const reasons = { noDevice: 1, offline: 2, alreadyStopped: 3, notAvailable: 4 };

const notFound = (id: string) =>
  new FeedRefusal(ret.badPayload, { zh: `${id} 不存在`, en: `${id} does not exist` });

/** Every interface that the platform calls. */
export const answersOf = (
  network: Network,
  faults: Faults,
  now: () => Date,
  companies: Company[],
): Handlers => ({
  query_operator_info({ page = 1, pageSize = 50 }) {
    const size = Math.max(pageSize, 1);
    return {
      page,
      pageCount: Math.ceil(companies.length / size),
      total: companies.length,
      companies: companies.slice((page - 1) * size, page * size),
    };
  },

  query_stations_info({ changedSince, page = 1, pageSize = 10 }) {
    const stations = [...network.stations.values()]
      .filter(({ changedAt }) => !changedSince || changedAt >= changedSince)
      .map(({ station }) => station);
    const size = Math.max(pageSize, 1);
    return {
      page,
      pageCount: Math.ceil(stations.length / size),
      total: stations.length,
      stations: stations.slice((page - 1) * size, page * size),
    };
  },

  query_station_status({ stationCodes }) {
    const stations = stationCodes
      .flatMap((code) => network.stations.get(code)?.station ?? [])
      .map(({ code: stationCode, piles = [] }) => ({
        stationCode,
        connectors: piles
          .flatMap(({ connectors }) => connectors)
          .map(({ code }) => ({
            connectorCode: code,
            status: network.outlets.get(code)?.status ?? offline,
          })),
      }));
    return { total: stations.length, stations };
  },

  query_station_stats({ stationCode, from, to }) {
    const station = network.stations.get(stationCode)?.station;
    if (!station) throw notFound(stationCode);
    const bills = network.billsEnding(startOfDay(from), startOfDay(addDays(to, 1)));
    const byConnector = Map.groupBy(bills, ({ connectorCode }) => connectorCode);
    const piles = (station.piles ?? []).map((pile) => {
      const connectors = pile.connectors.map(({ code }) => ({
        connectorCode: code,
        energyWh: sumOf(byConnector.get(code) ?? [], 'energyWh'),
      }));
      return { pileCode: pile.code, energyWh: sumOf(connectors, 'energyWh'), connectors };
    });
    return { stats: { stationCode, from, to, energyWh: sumOf(piles, 'energyWh'), piles } };
  },

  query_equip_auth(request) {
    const status = network.outlets.get(request.connectorCode)?.status ?? offline;
    const selfCheckFailed = 2;
    return {
      ...request,
      ...(status === offline || status === fault ? failed(selfCheckFailed) : { ok: true }),
    };
  },

  query_equip_business_policy(request) {
    const noTariff = 1;
    if (faults.noTariff || !network.outlets.has(request.connectorCode))
      return { ...request, ...failed(noTariff), periodCount: 0 };
    return { ...request, ok: true, periodCount: 1, periods: [{ fromSecond: 0, ...tariff }] };
  },

  query_start_charge(request) {
    const { orderNo, connectorCode } = request;
    const refuse = (reason: number) => ({ ...request, stage: ended, ...failed(reason) });
    if (network.ended.has(orderNo)) return refuse(reasons.alreadyStopped);
    if (!network.active.has(orderNo)) {
      const status = network.outlets.get(connectorCode)?.status;
      if (status === undefined) return refuse(reasons.noDevice);
      if (status === offline) return refuse(reasons.offline);
      if (status === fault || status === charging) return refuse(reasons.notAvailable);
      network.start({ orderNo, connectorCode });
    }
    return { ...request, stage: starting, ok: true };
  },

  query_equip_charge_status({ orderNo }) {
    const entry = network.active.get(orderNo) ?? network.ended.get(orderNo);
    if (!entry) throw notFound(orderNo);
    return progressOf(entry.charge, now(), network.ended.has(orderNo));
  },

  query_stop_charge({ orderNo }) {
    if (network.ended.has(orderNo))
      return { orderNo, stage: ended, ...failed(reasons.alreadyStopped) };
    if (!network.active.has(orderNo))
      return { orderNo, stage: unknown, ...failed(reasons.noDevice) };
    network.finish(orderNo, { stopReason: stopReason.code.platform });
    return { orderNo, stage: stopping, ok: true };
  },
});
