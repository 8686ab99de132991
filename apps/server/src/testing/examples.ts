import {
  equipmentType,
  stationStatus,
  stationType,
  subsidyBasis,
  subsidyResult,
} from '@evcs/domain/enums';
import type { StationDraft } from '../modules/assets/register/station-draft.ts';
import type { Bill } from '../modules/orders/bills/bill.ts';

export const operatorId = 'MA0000001';
export const otherOperatorId = 'MA0000002';

export const hangzhou = '330100';
export const xihu = '330106';
export const ningbo = '330200';
export const yinzhou = '330212';

export const at = (shanghaiTime: string): Date => new Date(`${shanghaiTime}+08:00`);

/** Station `code` in 西湖区, with one 60 kW pile `code-1` and its connector `code-1-1`. */
export const aStation = (code: string, fields: Partial<StationDraft> = {}): StationDraft => ({
  code,
  name: `示例充电站 ${code}`,
  areaCode: xihu,
  type: stationType.code.public,
  status: stationStatus.code.inUse,
  piles: [
    {
      code: `${code}-1`,
      type: equipmentType.code.dc,
      ratedW: 60_000,
      connectors: [{ code: `${code}-1-1`, ratedW: 60_000 }],
    },
  ],
  ...fields,
});

/** An hour's 20 kWh for ¥26.00, on the connector of `aStation('S1')`. */
export const aBill = (orderNo: string | null, fields: Partial<Bill> = {}): Bill => ({
  orderNo,
  namedStation: null,
  pileCode: null,
  connectorCode: 'S1-1-1',
  startedAt: at('2026-06-01T09:00'),
  endedAt: at('2026-06-01T10:00'),
  energyWh: 20_000,
  electricityFen: 1800,
  serviceFen: 800,
  totalFen: 2600,
  stopReason: 0,
  ...fields,
});

export const aRule = {
  name: '示例补贴',
  basis: subsidyBasis.code.orderAmount,
  result: subsidyResult.code.fixed,
  value: '2',
  from: '2026-01-01',
  to: '2026-12-31',
  budget: '100',
};
