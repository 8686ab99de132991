/** The two tables that people bring as files: meter readings, and payments. */
import { awardLabels, maxMeterKwh, maxReferenceLength } from '@evcs/contract/grant-awards';
import { programmeLabels } from '@evcs/contract/grant-programmes';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { dayOf } from '@evcs/domain/time';
import type { Db } from '../../platform/db/db.ts';
import { notFound } from '../../platform/refusal.ts';
import { detailOf } from '../../platform/registry.ts';
import {
  dateTime,
  energy,
  field,
  identifierOf,
  measured,
  money,
  shortTable,
  stationColumns,
  stationFinder,
} from '../imports/index.ts';
import { selectAwards } from './awards.ts';
import { findClaim } from './claims.ts';
import { whyNotPaidOn } from './payments.ts';
import { type Reader, requireProgramme, requireStatus } from './programmes.ts';

const meter = measured(
  awardLabels.meter.zh,
  awardLabels.meter.en,
  energy,
  '电表电量|关口表电量|电网电量|用电量|抄表电量|计量电量|结算电量|meter|meter energy|grid energy',
  '电量|读数|energy|kwh',
);

/** A claim's own export can be filled in and sent back, so a row without a reading is no fault. */
export const readingsTable = shortTable({
  fields: { ...stationColumns, meter },
  required: [['station', 'stationName'], ['meter']],
  async reader(db: Db, call: Reader & { input: { claim: string } }) {
    const claim = await findClaim(db, call.viewer, call.input.claim);
    if (!claim) throw notFound();
    const claimed = await db
      .selectFrom('grantAwards')
      .select('stationId')
      .where('claimId', '=', claim.id)
      .execute();
    const ids = new Set(claimed.map(({ stationId }) => stationId));
    const findStation = await stationFinder(db, call.viewer.scope);
    return (row) => {
      const [station, meterWh] = [findStation(row), row.read(meter)];
      if (station && !ids.has(station.id))
        row.reject({
          zh: `“${station.name}”不在本申报中`,
          en: `"${station.name}" is not in this claim`,
        });
      if (meterWh !== null && (meterWh < 0 || meterWh > maxMeterKwh * 1000))
        row.reject({ zh: '是负数或过大', en: 'is negative or too large' }, meter);
      if (!station) return undefined;
      const words = detailOf(station.name, meterWh === null ? '—' : `${formatKwh(meterWh)} kWh`);
      return { key: String(station.id), words, record: { stationId: station.id, meterWh } };
    };
  },
});

const paymentFields = {
  reference: field(
    awardLabels.reference.zh,
    awardLabels.reference.en,
    identifierOf(maxReferenceLength),
    '付款凭证号|支付凭证号|拨付凭证号|凭证编号|银行流水号|交易流水号|流水号|回单号|reference',
  ),
  paidOn: field(
    awardLabels.paidOn.zh,
    awardLabels.paidOn.en,
    dateTime,
    '拨付日期|支付日期|付款时间|交易日期|交易时间|payment date',
    '日期|date',
  ),
  amount: measured(
    programmeLabels.amount.zh,
    programmeLabels.amount.en,
    money,
    '付款金额|拨付金额|支付金额|补贴金额|amount paid',
    '金额|amount',
  ),
};

/** The payment list can be sent back with some of its references filled in. A row without one is still unpaid. */
export const paymentsTable = shortTable({
  fields: { ...stationColumns, ...paymentFields },
  required: [['station', 'stationName'], ['reference']],
  async reader(db: Db, call: Reader & { input: { programme: string } }) {
    const programme = await requireProgramme(db, call, call.input.programme);
    requireStatus(programme, 'approved', 'paid');
    const awards = await selectAwards(db, call)
      .select(['awards.stationId', 'amountFen', 'reference'])
      .where('awards.programmeId', '=', programme.id)
      .execute();
    const awardOf = new Map(awards.map((award) => [award.stationId, award]));
    const findStation = await stationFinder(db, call.viewer.scope);
    return (row) => {
      const station = findStation(row);
      const [reference, time, fen] = [
        row.read(paymentFields.reference),
        row.read(paymentFields.paidOn),
        row.read(paymentFields.amount),
      ];
      if (!station || reference === null) return undefined;
      const award = awardOf.get(station.id);
      if (!award?.amountFen) {
        row.reject({
          zh: `“${station.name}”在本项目中没有奖补`,
          en: `"${station.name}" has no award in this programme`,
        });
        return undefined;
      }
      const due = formatYuan(award.amountFen);
      if (fen !== null && fen !== award.amountFen)
        row.reject(
          { zh: `与批准的 ${due} 元不符`, en: `is not the ¥${due} that was approved` },
          paymentFields.amount,
        );
      if (award.reference && award.reference !== reference)
        row.reject(
          {
            zh: `与已登记的 ${award.reference} 不同`,
            en: `is not the ${award.reference} that is recorded`,
          },
          paymentFields.reference,
        );
      const paidOn = time && dayOf(time);
      const cause = paidOn && whyNotPaidOn(programme, paidOn, call.now());
      if (cause) row.reject(cause, paymentFields.paidOn);
      return {
        key: String(station.id),
        words: detailOf(station.name, `¥${due}`, reference),
        record: { stationId: station.id, reference, paidOn },
      };
    };
  },
});
