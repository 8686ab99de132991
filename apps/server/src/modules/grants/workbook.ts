/** The auditor's workbook, where formulas recompute each award from its inputs, and the treasury's payment list. */
import { awardLabels as names, type GrantAward, type GrantPile } from '@evcs/contract/grant-awards';
import { claimLabels } from '@evcs/contract/grant-claims';
import { type GrantStep, programmeLabels } from '@evcs/contract/grant-programmes';
import { labels, valueLabels } from '@evcs/contract/labels';
import { factorOf } from '@evcs/domain/awards';
import { formatKwh, toKw } from '@evcs/domain/energy';
import { equipmentType } from '@evcs/domain/enums';
import { describeTerms } from '@evcs/contract/grant-terms';
import { grantEventLabels, pileCauseLabels, programmeStatusLabels } from '@evcs/domain/grants';
import { maskText } from '@evcs/domain/masking';
import { formatPrice, formatYuan } from '@evcs/domain/money';
import type { Text } from '@evcs/domain/text';
import { sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import { readAll } from '../../platform/db/read-all.ts';
import { factsTable, tableOf } from '../../platform/export/download.ts';
import {
  recomputed,
  type SheetColumn,
  sheetOf,
  stationRefColumns,
  type Table,
  whereColumns,
} from '../../platform/export/sheet.ts';
import type { Services } from '../../platform/services.ts';
import {
  awardListing,
  type DetailedAward,
  orderListing,
  presentAward,
  readClaimedInAll,
  readPiles,
  selectAwards,
} from './awards.ts';
import { claimListing, selectClaims } from './claims.ts';
import { recoveryListing } from './payments.ts';
import {
  presentProgramme,
  type Reader,
  readHistory,
  requireProgramme,
  requireStatus,
  stillComputing,
  type StoredProgramme,
} from './programmes.ts';
import { awardTermsOf } from './settle.ts';
import {
  claimSheet,
  describeDoubts,
  orderSheet,
  recoverySheet,
  shareColumns,
  verdictColumns,
} from './sheets.ts';
import { ifKnown } from '../../platform/if-known.ts';

/** Beyond this the workbook would take minutes, so each award's page exports its own orders. */
const maxOrders = 200_000;

type Worked = GrantAward & { row: DetailedAward };

/** A name in braces is that column. The inner roundings remove the error of a spreadsheet's floats. */
function workingsSheet(programme: StoredProgramme, claimedFen: number) {
  const { kind, capHours, budgetFen, provincePercent } = programme;
  const [rate, acRate] = [formatPrice(programme.rate), formatPrice(programme.acRate)];
  const named = (name: string, made: SheetColumn<Worked>) => ({ ...made, name });
  return sheetOf<Worked>(names.awards, (column) => {
    const energy = (name: 'bookedWh' | 'refundedWh' | 'findingsWh' | 'noPileWh', label: Text) =>
      named(
        name,
        column.kwh(label, ({ row }) => formatKwh(row.facts[name])),
      );
    const earned = (formula: string) =>
      column.formula('earned', recomputed(names.earned), () => `ROUND(ROUND(${formula},9),2)`);
    const workings = {
      operating: [
        column.text(programmeLabels.dates, ({ row }) =>
          row.facts.days.map(({ from, to }) => `${from} – ${to}`).join(', '),
        ),
        column.count({ zh: '订单数', en: 'Orders' }, ({ row }) => row.facts.orders),
        energy('bookedWh', names.booked),
        energy('refundedWh', names.refunded),
        energy('findingsWh', names.findings),
        energy('noPileWh', names.noPile),
        named(
          'meter',
          column.kwh(names.meter, (award) => award.meterKwh),
        ),
        named(
          'kwDays',
          column.number(
            { zh: '额定功率 × 在运天数（kW·天）', en: 'kW × days in service' },
            ({ row }) => toKw(row.facts.wattDays),
          ),
        ),
        column.text(names.grade, (award) => award.grade),
        named(
          'factor',
          column.number(
            programmeLabels.factors,
            (award) => factorOf(awardTermsOf(programme), award.grade),
            '%',
          ),
        ),
        column.kwh(programmeLabels.eligibleKwh, (award) => award.eligibleKwh),
        column.formula(
          'cap',
          recomputed(names.cap),
          () => `ROUNDDOWN(ROUND({kwDays}*${capHours}/365,7),3)`,
        ),
        column.formula(
          'eligible',
          recomputed(programmeLabels.eligibleKwh),
          () =>
            'MIN({bookedWh}-{refundedWh}-{findingsWh}-IF(ISNUMBER({meter}),0,{noPileWh}),{meter},{cap})',
        ),
        earned(`{eligible}*${rate}*{factor}/100`),
      ],
      construction: [
        named(
          'dc',
          column.number(
            { zh: '可补贴直流功率', en: 'Eligible DC' },
            ({ row }) => toKw(row.dcW),
            'kW',
          ),
        ),
        named(
          'ac',
          column.number(
            { zh: '可补贴交流功率', en: 'Eligible AC' },
            ({ row }) => toKw(row.acW),
            'kW',
          ),
        ),
        earned(`{dc}*${rate}+{ac}*${acRate}`),
      ],
    };
    const shrunk =
      claimedFen > budgetFen ? `*${formatYuan(budgetFen)}/${formatYuan(claimedFen)}` : '';
    return [
      ...whereColumns,
      ...stationRefColumns,
      column.text(labels.owner, (award) => award.ownerName),
      ...workings[kind],
      ...verdictColumns,
      column.formula(
        'share',
        recomputed({ zh: '取整到分之前的奖补金额', en: 'The award before its odd fen' }),
        ({ cause }) => (cause ? '0' : `{earned}${shrunk}`),
      ),
      column.formula(
        'province',
        recomputed(programmeLabels.provinceAmount),
        () => `ROUND(ROUND({amount}*${provincePercent}/100,7),2)`,
      ),
      ...shareColumns,
      column.text(labels.recordedBy, (award) => award.payment?.recordedBy),
      column.time(names.recordedAt, (award) => award.payment?.recordedAt),
    ];
  });
}

const pileSheet = sheetOf<GrantPile>(labels.piles, (column) => [
  column.text(labels.pileId, (pile) => pile.pileId),
  column.text(names.serialNumber, (pile) => pile.serialNumber),
  column.code(labels.dcOrAc, equipmentType, ({ isDc }) =>
    isDc === null ? null : equipmentType.code[isDc ? 'dc' : 'ac'],
  ),
  column.number(labels.totalRatedPower, (pile) => pile.ratedKw, 'kW'),
  column.text(names.inServiceOn, (pile) => pile.inServiceOn),
  column.text(
    { zh: '日期已确认', en: 'Date confirmed' },
    (pile, language) => valueLabels[pile.isConfirmed ? 'yes' : 'no'][language],
  ),
  column.text(names.cause, ({ cause }, language) => cause && pileCauseLabels[cause][language]),
  column.text(names.doubts, describeDoubts),
  column.yuan(programmeLabels.amount, (pile) => pile.amount),
]);

const historySheet = sheetOf<GrantStep>(programmeLabels.history, (column) => [
  column.time(labels.time, (step) => step.at),
  column.text(programmeLabels.event, (step, language) => grantEventLabels[step.event][language]),
  column.text(programmeLabels.actor, (step) => step.actor),
  column.text(claimLabels.claim, (step) => step.claimName),
  column.text(programmeLabels.subject, (step) => step.subject),
  column.text(labels.reason, ({ reason }) => reason && maskText(reason)),
]);

export async function workbookOf(db: Db, reader: Reader, id: string) {
  const { language } = reader.viewer;
  const programme = await requireProgramme(db, reader, id);
  if (!programme.computedAt) throw stillComputing();
  const claimedFen = await readClaimedInAll(db, programme.id);
  const stations = await selectAwards(db, reader)
    .select([
      'awards.stationId',
      'stationCode',
      'stationName',
      sql<number>`(facts -> 'orders')::integer`.as('orders'),
    ])
    .where('awards.programmeId', '=', programme.id)
    .execute();
  const stationOf = new Map(stations.map((station) => [station.stationId, station]));
  const atStation = <Item>({ title, columns }: { title: Text; columns: SheetColumn<Item>[] }) =>
    sheetOf<Item & { stationId: number }>(title, (column) => [
      column.text(labels.stationId, ({ stationId }) => stationOf.get(stationId)?.stationCode),
      column.text(labels.station, ({ stationId }) => stationOf.get(stationId)?.stationName),
      ...columns,
    ]);
  async function* orders() {
    for (const { stationId } of stations)
      yield* readAll(db, orderListing(db, programme, reader.now(), { stationId }));
  }

  const isOperating = programme.kind === 'operating';
  const hasOrders = isOperating && sumBy(stations, (station) => station.orders) <= maxOrders;
  const piles = isOperating ? [] : await readPiles(db, reader, programme);
  const awards = readAll(db, {
    ...awardListing(db, reader, { programme: id }),
    present: (row): Worked => ({ ...presentAward(row, language), row }),
  });
  const claims = await selectClaims(db, reader.viewer)
    .select('claims.id')
    .where('programmeId', '=', programme.id)
    .execute();
  const history = await readHistory(
    db,
    reader,
    programme.id,
    isAnyOf(
      'claimId',
      claims.map((claim) => claim.id),
    ),
  );
  const remark = {
    zh: `“复算”各列是公式。超过预算时，各站按比例核减并向下取整到分，余下的分依次给余数最大的站，余数相同则按运营商编码和充电站编码。${isOperating && !hasOrders ? '订单过多，请在各站的奖补明细页分别导出。' : ''}`,
    en: `The recomputed columns are formulas. Over the budget, each award shrinks in proportion, rounded down to the fen. The largest remainders take the odd fen, with ties by the operator's and the station's code.${isOperating && !hasOrders ? " The orders are too many for one file: each award's page exports its own." : ''}`,
  };
  const tables: Table[] = [
    factsTable({ zh: '项目规则', en: 'Terms' }, language, [
      [labels.name, programme.name],
      [labels.status, programmeStatusLabels[programme.status].label[language]],
      ...describeTerms(presentProgramme(programme, reader), language),
      [
        { zh: '核减前的申报合计（元）', en: 'Claimed in all, before shrinking (yuan)' },
        formatYuan(claimedFen),
      ],
      [{ zh: '说明', en: 'Remark' }, remark[language]],
    ]),
    tableOf(workingsSheet(programme, claimedFen), awards, language),
    tableOf(claimSheet, readAll(db, claimListing(db, reader, { programme: id })), language),
    tableOf(historySheet, [history], language),
  ];
  if (hasOrders) tables.push(tableOf(atStation(orderSheet), orders(), language));
  if (!isOperating) {
    tables.push(
      tableOf(
        atStation(pileSheet),
        [piles.filter(({ stationId }) => stationOf.has(stationId))],
        language,
      ),
      tableOf(recoverySheet, readAll(db, recoveryListing(db, reader, { programme: id })), language),
    );
  }
  return { name: programme.name, tables };
}

export async function paymentListOf(
  call: Reader & Pick<Services, 'db' | 'vault'>,
  id: string,
): Promise<Table> {
  const {
    db,
    vault,
    viewer: { language },
  } = call;
  const programme = await requireProgramme(db, call, id);
  requireStatus(programme, 'approved', 'paid');
  const payees = await db
    .selectFrom('grantPayees')
    .selectAll()
    .where('programmeId', '=', programme.id)
    .execute();
  const byClaim = Map.groupBy(payees, ({ claimId }) => claimId);
  function payeeOf({ row: { claimId, owner } }: Worked) {
    const given = byClaim.get(claimId ?? 0) ?? [];
    return given.find((each) => each.owner === owner) ?? given.find((each) => each.owner === '');
  }
  const sheet = sheetOf<Worked>({ zh: '拨付清单', en: 'Payment list' }, (column) => [
    ...whereColumns,
    ...stationRefColumns,
    column.text(claimLabels.accountName, (award) => payeeOf(award)?.name),
    column.text(claimLabels.bank, (award) => payeeOf(award)?.bank),
    column.text(claimLabels.accountNumber, (award) =>
      ifKnown(payeeOf(award)?.sealedNumber ?? null, (sealed) => vault.open(sealed)),
    ),
    ...shareColumns,
  ]);
  const listing = awardListing(db, call, { programme: id, view: 'awarded' });
  return tableOf(
    sheet,
    readAll(
      db,
      { ...listing, present: (row): Worked => ({ ...presentAward(row, language), row }) },
      'stationId',
    ),
    language,
  );
}
