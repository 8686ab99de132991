/** What the demo's operators send beyond the standard, where their dialect has it. */
import { type Company, dialectOf, speaks, type Station } from '@evcs/cec102';
import { equipmentAlarmLevel, siteKind } from '@evcs/domain/enums';
import { dayMs, hourMs, startOfDay } from '@evcs/domain/time';
import { type Simulator, stationIn } from '@evcs/simulator';
import { driverOf, priceCharge } from '../world/bills.ts';
import type { Charge } from '../world/charges.ts';
import type { DemoOperator } from '../world/operators.ts';
import { toProtocolStation } from '../world/protocol-station.ts';
import { stretchesOf } from '../world/tariff.ts';
import type { DemoStation } from '../world/world.ts';

const hosted: Company[] = [
  {
    code: 'MADEM0011',
    name: '示例钱塘物业',
    creditCode: '91330000MADEM0011J',
    address: '浙江省示例路21号',
  },
  {
    code: 'MADEM002X',
    name: '示例运河商业',
    creditCode: '91330000MADEM002XA',
    address: '浙江省示例路22号',
  },
];

/** The operator itself, and the companies whose stations its link carries. */
export const companiesOf = ({ id, name, dialect }: DemoOperator): Company[] => [
  { code: id, name },
  ...(speaks(dialectOf(dialect), 'query_operator_info') ? hosted : []),
];

const tariffOf = ({ prices }: DemoStation): Station['tariff'] =>
  stretchesOf(0, dayMs).map(({ fromMs, toMs, band }) => ({
    fromSecond: fromMs / 1000,
    toSecond: toMs / 1000 - 1,
    electricityPrice: prices.electricity[band],
    servicePrice: prices.service,
  }));

/** The station as the platform reads it in its operator's dialect, so that a pull changes nothing that was seeded. */
export function toSpokenStation(given: DemoStation): Station {
  const { operator } = given;
  const station = toProtocolStation(given);
  if (!operator.dialect) return station;
  const dialect = dialectOf(operator.dialect);

  const companies = companiesOf(operator);
  const owner = companies[Number(station.code.replaceAll(/\D/g, '')) % companies.length];
  station.details = { ...station.details, ownerId: owner?.code };
  if (dialect.omits.station?.includes('ElectricityFee')) {
    station.tariff = tariffOf(given);
    delete station.details.electricityFee;
    delete station.details.serviceFee;
  }
  const sites = dialect.codes.Construction;
  if (sites?.isWhole && !Object.values(sites.codes).includes(given.layout.siteKind)) {
    station.siteKind = siteKind.code.other;
  }
  return stationIn(dialect, station);
}

/** The bill as its operator sends it. Only some dialects state the bands, and the platform finds the others' from the periods. */
export function toSpokenBill(charge: Charge) {
  const { plain, periods, bands } = priceCharge(charge);
  const statesBands = dialectOf(charge.station.operator.dialect).marks.includes('CuspElect');
  return {
    ...plain,
    ...driverOf(charge),
    ...(statesBands && {
      cuspWh: bands.cusp,
      peakWh: bands.peak,
      flatWh: bands.flat,
      valleyWh: bands.valley,
    }),
    periodCount: periods.length,
    periods,
  };
}

const { people, equipment, notice } = equipmentAlarmLevel.code;
const alarms = [
  { code: '101', level: people, note: '漏电保护动作，枪线绝缘异常' },
  { code: '204', level: equipment, note: '充电模块过温' },
  { code: '207', level: equipment, note: '输入电压过高', clearedHoursAgo: 14 },
  { code: '302', level: notice, note: '柜门未关闭', clearedHoursAgo: 7 },
];

/** Each day two alarms of the day before are reported as over, and two others are cleared and raised anew. */
export async function playAlarms(
  {
    operator,
    stations,
    simulator,
  }: { operator: DemoOperator; stations: DemoStation[]; simulator: Simulator },
  day: string,
): Promise<void> {
  if (!speaks(dialectOf(operator.dialect), 'notification_alarmInfo')) return;
  const beforeMidnight = (hours: number) => new Date(startOfDay(day).getTime() - hours * hourMs);
  const connectors = stations
    .filter(({ idleFrom, inServiceOn }) => !idleFrom && inServiceOn < day)
    .flatMap(({ piles }) => piles[0]?.connectors[0] ?? []);
  for (const [index, { clearedHoursAgo, ...rest }] of alarms.entries()) {
    const connectorCode = connectors[index % connectors.length]?.code;
    if (!connectorCode) return;
    const alarm = { ...rest, connectorCode };
    if (clearedHoursAgo)
      await simulator.raiseAlarm({ ...alarm, at: beforeMidnight(clearedHoursAgo + 1) });
    await simulator.clearAlarm({ ...alarm, at: beforeMidnight(clearedHoursAgo ?? 1) });
    if (!clearedHoursAgo) await simulator.raiseAlarm(alarm);
  }
}
