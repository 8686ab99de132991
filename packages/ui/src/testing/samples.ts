import { ApiError } from '@evcs/api-client';
import { getStation, listStations, type Station } from '@evcs/contract/assets';
import { listOperatorOptions } from '@evcs/contract/operators';
import { listOwnerOptions } from '@evcs/contract/owner-options';
import { listRegions } from '@evcs/contract/site';
import type { RangeUsage } from '@evcs/contract/usage';
import { stationStatus } from '@evcs/domain/enums';
import { answer } from './serve.ts';

const hangzhou = {
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: '330106',
  countyName: '西湖区',
};
const jiaxing = {
  cityCode: '330400',
  cityName: '嘉兴市',
  countyCode: '330402',
  countyName: '南湖区',
};
const operator = { operatorId: 'MA0000001', operatorName: '示例运营商' };

export const sampleStation = (number: number): Station => ({
  version: 1,
  id: String(number),
  stationId: `S${1000 + number}`,
  name: `示例充电站 ${number}`,
  ...operator,
  ownerCode: operator.operatorId,
  ownerName: operator.operatorName,
  ownerCreditCode: null,
  townshipCode: null,
  uniqueId: null,
  gridAccount: null,
  capacityKva: null,
  ...(number % 3 === 0 ? jiaxing : hangzhou),
  address: null,
  lng: null,
  lat: null,
  type: 1,
  status: number % 7 === 0 ? stationStatus.code.maintenance : stationStatus.code.inUse,
  service: 'inService',
  siteKind: null,
  stars: null,
  inServiceOn: '2025-06-01',
  pileCount: number,
  pilesDeclared: number === 2,
  connectorCount: number === 2 ? null : number * 2,
  ratedKw: number === 2 ? null : number * 120,
  idleConnectors: number === 2 ? null : number,
  missingSince: null,
  editable: false,
  updatedAt: '2026-01-31T08:00:00+08:00',
});

export const sampleUsage: RangeUsage = {
  orders: 82,
  energyKwh: '740.760',
  chargingHours: 61.5,
  electricityFee: '499.22',
  serviceFee: '335.43',
  totalAmount: '834.65',
  refundAmount: '0.00',
  ordersWithoutAmount: 0,
  bandKwh: null,
  isCovered: true,
  dataUpTo: null,
};

/** Answers for the WHERE filters, and for `count` stations. */
export function sampleAnswers(count = 45) {
  const stations = Array.from({ length: count }, (_, index) => sampleStation(index + 1));
  return [
    answer(listRegions, () =>
      [hangzhou, jiaxing].map((place) => ({
        code: place.cityCode,
        name: place.cityName,
        counties: [{ code: place.countyCode, name: place.countyName }],
      })),
    ),
    answer(listOperatorOptions, () => [
      { operatorId: operator.operatorId, name: operator.operatorName },
    ]),
    answer(listOwnerOptions, () => [
      { code: operator.operatorId, name: operator.operatorName },
      { code: 'MB7654321', name: '示例能源公司' },
    ]),
    answer(getStation, ({ id }) => {
      const station = stations.find((one) => one.id === id);
      if (!station) throw new ApiError(404, 'No such station');
      return station;
    }),
    answer(listStations, ({ page, pageSize, sort, q = '', cityCode }) => {
      const found = stations.filter(
        (one) => one.name.includes(q) && (!cityCode || one.cityCode === cityCode),
      );
      const sorted = sort?.startsWith('-') ? found.toReversed() : found;
      const piles = found.reduce((sum, one) => sum + (one.pileCount ?? 0), 0);
      return {
        items: sorted.slice((page - 1) * pageSize, page * pageSize),
        total: found.length,
        totalCapped: false,
        totals: {
          stations: found.length,
          notInService: 0,
          piles,
          declaredPiles: 0,
          connectors: null,
          ratedKw: null,
        },
      };
    }),
  ];
}
