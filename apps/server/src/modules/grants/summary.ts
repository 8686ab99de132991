/** A programme's awards, summed and listed for the public. */
import type { GrantGroup, GrantSummary } from '@evcs/contract/grant-programmes';
import { valueLabels } from '@evcs/contract/labels';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { cutKinds } from '@evcs/domain/grants';
import { formatYuan } from '@evcs/domain/money';
import { sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import { presentCuts, readClaimedInAll, selectAwards, sumOfCut, views } from './awards.ts';
import { type Reader, requireProgramme } from './programmes.ts';

export async function readSummary(db: Db, reader: Reader, id: string): Promise<GrantSummary> {
  const { language } = reader.viewer;
  const programme = await requireProgramme(db, reader, id);
  const summed = (column: string, counts = sql`true`) =>
    sql<number>`coalesce(sum(${sql.raw(column)}) filter (where ${counts}), 0)`;
  const cells = await selectAwards(db, reader)
    .select([
      'operatorId',
      'cityCode',
      sql<string>`min(operator_name collate "C")`.as('operatorName'),
      summed('1').as('all'),
      summed('1', views.awarded).as('stations'),
      summed('eligible_wh', views.awarded).as('wh'),
      summed('dc_w + ac_w', views.awarded).as('watts'),
      summed('gross_fen').as('gross'),
      summed('amount_fen').as('amount'),
      summed('province_fen').as('province'),
      summed('amount_fen', sql`payments.id is not null`).as('paid'),
      sql<number[]>`json_build_array(${sql.join(cutKinds.map(sumOfCut))})`.as('cuts'),
    ])
    .where('awards.programmeId', '=', programme.id)
    .groupBy(['operatorId', 'cityCode'])
    .execute();
  type Cell = (typeof cells)[number];
  function sumsOf(own: Cell[]) {
    const total = (name: 'stations' | 'wh' | 'watts' | 'amount' | 'province' | 'paid') =>
      sumBy(own, (cell) => cell[name]);
    return {
      stations: total('stations'),
      eligibleKwh: formatKwh(total('wh')),
      eligibleKw: toKw(total('watts')),
      amount: formatYuan(total('amount')),
      provinceAmount: formatYuan(total('province')),
      cityAmount: formatYuan(total('amount') - total('province')),
      paidAmount: formatYuan(total('paid')),
    };
  }
  const groups = (named: (cell: Cell) => { id: string; name: string }): GrantGroup[] =>
    [...Map.groupBy(cells, (cell) => named(cell).id).values()]
      .flatMap((own) => (own[0] ? { ...named(own[0]), ...sumsOf(own) } : []))
      .toSorted((a, b) => Number(b.amount) - Number(a.amount) || a.id.localeCompare(b.id));
  return {
    ...sumsOf(cells),
    stationsWithout: sumBy(cells, ({ all, stations }) => all - stations),
    gross: formatYuan(sumBy(cells, ({ gross }) => gross)),
    cuts: presentCuts((kind) => sumBy(cells, ({ cuts }) => cuts[cutKinds.indexOf(kind)] ?? 0)),
    claimedInAll: formatYuan(await readClaimedInAll(db, programme.id)),
    cities: groups(({ cityCode }) => ({
      id: cityCode ?? '',
      name: cityCode ? nameOfRegion(cityCode, language) : valueLabels.noCity[language],
    })),
    operators: groups(({ operatorId, operatorName }) => ({ id: operatorId, name: operatorName })),
  };
}

export async function readPublicList(db: Db, reader: Reader, id: string) {
  const programme = await requireProgramme(db, reader, id);
  const rows = await selectAwards(db, reader)
    .select(['stationName', 'operatorName', 'cityCode', 'eligibleWh', 'dcW', 'acW', 'amountFen'])
    .where('awards.programmeId', '=', programme.id)
    .where(views.awarded)
    .orderBy('cityCode')
    .orderBy('operatorId')
    .orderBy('stationCode')
    .execute();
  return rows.map((row) => ({
    name: row.stationName,
    operatorName: row.operatorName,
    cityName: row.cityCode && nameOfRegion(row.cityCode, reader.viewer.language),
    eligibleKwh: formatKwh(row.eligibleWh),
    eligibleKw: toKw(row.dcW + row.acW),
    amount: formatYuan(row.amountFen),
  }));
}
