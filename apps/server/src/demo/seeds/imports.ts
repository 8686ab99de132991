import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ImportKind, ReadOptions } from '@evcs/contract/import-options';
import { formatDecimal } from '@evcs/domain/decimal';
import { addDays, formatDateTime, startOfDay } from '@evcs/domain/time';
import { stringify } from 'csv-stringify/sync';
import { sumBy } from 'es-toolkit/math';
import { importLocalFile } from '../../modules/imports/index.ts';
import type { DemoRun } from '../book-charges.ts';
import { plainBillOf } from '../world/bills.ts';
import { chargesOf } from '../world/charges.ts';
import { fileOperators } from '../world/operators.ts';

/** The operator's own words for a finished order, which the importer has to be told. */
const statusWords = { 已对账: 'booked', 月结挂账: 'booked' };

type PlainBill = ReturnType<typeof plainBillOf>;

const orderRow = (charge: PlainBill, index: number) => ({
  订单号: charge.orderNo,
  充电站编码: charge.stationCode,
  充电桩编码: charge.pileCode,
  充电枪编码: charge.connectorCode,
  开始时间: formatDateTime(charge.startedAt),
  结束时间: formatDateTime(charge.endedAt),
  '充电量(度)': formatDecimal(charge.energyWh, 3),
  '电费(元)': formatDecimal(charge.electricityFen, 2),
  '服务费(元)': formatDecimal(charge.serviceFen, 2),
  结束原因: charge.stopReason,
  订单状态: index % 5 === 0 ? '月结挂账' : '已对账',
});

function totalRow(charges: PlainBill[]) {
  const sumOf = (figure: 'energyWh' | 'electricityFen' | 'serviceFen') =>
    sumBy(charges, (charge) => charge[figure]);
  return {
    订单号: '合计',
    '充电量(度)': formatDecimal(sumOf('energyWh'), 3),
    '电费(元)': formatDecimal(sumOf('electricityFen'), 2),
    '服务费(元)': formatDecimal(sumOf('serviceFen'), 2),
  };
}

/**
 * Imports two files for an operator without a feed: its stations' phones, and the orders of the history's
 * last day with one bad row and a total. This runs before that day is booked, so the import owns those
 * orders and can withdraw them.
 */
export async function seedImports({ services, world }: DemoRun): Promise<void> {
  const earlier = await services.db.selectFrom('imports').select('fileName').execute();
  await using directory = await mkdtempDisposable(join(tmpdir(), 'evcs-demo-'));
  const day = addDays(world.foundedOn, -1);

  for (const operator of fileOperators) {
    const send = async (kind: ImportKind, name: string, rows: object[], options?: ReadOptions) => {
      const fileName = `${operator.name}-${name}（生成数据）.csv`;
      if (earlier.some((record) => record.fileName === fileName)) return;
      const path = join(directory.path, fileName);
      await writeFile(path, stringify(rows, { header: true, bom: true }));
      await importLocalFile(services, kind, {
        ...options,
        path,
        operatorId: operator.id,
        skipInvalid: true,
      });
    };
    const stations = world.stations.filter((station) => station.operator.id === operator.id);
    const charges = chargesOf(world, operator, startOfDay(day), startOfDay(world.foundedOn)).map(
      plainBillOf,
    );
    const orders = charges.map(orderRow);
    const phones = stations.map(({ code }) => ({ 站点编号: code, 服务电话: '10000000200' }));
    await send('stations', '站点电话', phones);
    if (orders.length === 0) continue;
    await send(
      'orders',
      `${day} 订单`,
      [
        ...orders,
        { ...orders[0], 订单号: '1.23E+26' },
        totalRow([...charges, ...charges.slice(0, 1)]),
      ],
      { words: { status: statusWords } },
    );
  }
}
