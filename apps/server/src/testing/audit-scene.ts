import { listAuditedOrders, listAuditFindings } from '@evcs/contract/audit-findings';
import type { AuditRule } from '@evcs/domain/audit-findings';
import type { OrderSource } from '@evcs/domain/orders';
import { saveStations } from '../modules/asset-changes/save-stations.ts';
import type { StationDraft } from '../modules/assets/index.ts';
import { auditData } from '../modules/data-audit/index.ts';
import { type Bill, bookBills } from '../modules/orders/index.ts';
import { aBill, aStation, at, operatorId, otherOperatorId } from './examples.ts';
import type { TestPlatform } from './test-platform.ts';

/** An order on the connector of `aStation(station)`. By default it has 5 kWh at ¥1 a kWh. */
export function anOrder(
  station: string,
  start: string,
  seconds: number,
  { energyWh = 5000, ...fields }: Partial<Bill> = {},
): Bill {
  return aBill(`${station}@${start}`, {
    connectorCode: `${station}-1-1`,
    startedAt: at(start),
    endedAt: new Date(at(start).getTime() + seconds * 1000),
    energyWh,
    electricityFen: null,
    serviceFen: null,
    totalFen: Math.round((energyWh ?? 0) / 10),
    ...fields,
  });
}

/** Two operators, a supervisor, and short ways to give the data audit something to find. */
export async function auditScene(platform: TestPlatform) {
  await platform.addOperator(operatorId);
  await platform.addOperator(otherOperatorId);
  const supervisor = await platform.signedIn('supervisor');
  const audit = () => auditData(platform, new AbortController().signal);
  return {
    supervisor,
    audit,
    addStations: (codes: string[], fields: Partial<StationDraft> = {}, whose = operatorId) =>
      saveStations(platform, {
        operatorId: whose,
        stations: codes.map((code) => aStation(code, { inServiceOn: '2025-01-01', ...fields })),
      }),
    book: (bills: Bill[], source: OrderSource = 'feed', whose = operatorId) =>
      bookBills(platform, { operatorId: whose, source, bills }),
    /** Audits, and returns the order numbers of each open finding of a rule, by its station and month. */
    async found(rule: AuditRule) {
      await audit();
      const { items } = await supervisor.call(listAuditFindings, { rule, status: 'open' });
      const found: Record<string, string[]> = {};
      for (const { id, stationId, month } of items) {
        const orders = await supervisor.call(listAuditedOrders, { finding: id, pageSize: 200 });
        found[`${stationId} ${month}`] = orders.items.map(({ orderNo }) => orderNo);
      }
      return found;
    },
  };
}
