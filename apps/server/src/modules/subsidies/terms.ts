import type { Terms, TermsInput } from '@evcs/contract/subsidies';
import { readTyped } from '@evcs/contract/typed-amount';
import { formatDecimal } from '@evcs/domain/decimal';
import { subsidyBasis, subsidyResult } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import type { Province } from '@evcs/domain/regions';
import type { Language } from '@evcs/domain/text';
import { ifKnown } from '../../platform/if-known.ts';
import { badField } from '../../platform/refusal.ts';
import { nameOfRegion } from '../../platform/viewer.ts';
import { wholeRatio } from './award.ts';
import type { SubsidyTerms } from './tables.ts';

const millionYuan = { places: 2, max: 100_000_000 };

function scaleOf(basis: number) {
  if (basis === subsidyBasis.code.orderAmount) return millionYuan;
  // A range excludes its maximum, so a range that includes five stars needs a maximum of six.
  return basis === subsidyBasis.code.energy ? { places: 3, max: 1e9 } : { places: 0, max: 6 };
}

export const formatMeasure = (basis: number, measure: number): string =>
  formatDecimal(measure, scaleOf(basis).places);

function read(field: string, ...typed: Parameters<typeof readTyped>): number {
  const units = readTyped(...typed);
  if (typeof units === 'number') return units;
  throw badField(field, units);
}

export function readTerms(input: TermsInput, province: Province): SubsidyTerms {
  const { basis, result, from, to, cityCodes, capType, cap } = input;
  const range = { ...scaleOf(basis), mayBeZero: true };
  const min = input.min ? read('min', input.min, range) : null;
  const max = input.max ? read('max', input.max, range) : null;
  if (max !== null && max <= (min ?? 0)) {
    throw badField('max', { zh: '上限须大于下限', en: 'The maximum must be above the minimum' });
  }
  const isRatio = result === subsidyResult.code.ratio;
  const value = read('value', input.value, isRatio ? { places: 2, max: wholeRatio } : millionYuan);
  if (!capType !== !cap) {
    throw badField(cap ? 'capType' : 'cap', {
      zh: '限额类型和限额须同时填写',
      en: 'A cap needs both its type and its amount',
    });
  }
  const foreign = cityCodes.find((code) => !province.cities.some((city) => city.code === code));
  if (foreign) {
    throw badField('cityCodes', {
      zh: `${foreign} 不是本省的地市`,
      en: `${foreign} is not a city of this province`,
    });
  }
  const memberCap = capType && cap ? { type: capType, fen: cap } : null;
  return { basis, min, max, result, value, from, to, cityCodes, cap: memberCap };
}

export const presentTerms = ({ cap, ...terms }: SubsidyTerms, language: Language): Terms => ({
  ...terms,
  min: ifKnown(terms.min, (min) => formatMeasure(terms.basis, min)),
  max: ifKnown(terms.max, (max) => formatMeasure(terms.basis, max)),
  value: formatDecimal(terms.value, 2),
  cityNames: terms.cityCodes.map((code) => nameOfRegion(code, language)),
  capType: cap?.type ?? null,
  cap: ifKnown(cap, ({ fen }) => formatYuan(fen)),
});
