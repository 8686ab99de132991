import type { Terms } from '@evcs/contract/subsidies';
import { quotaType, subsidyBasis, subsidyResult } from '@evcs/domain/enums';
import { formatNumber, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

/** 20.000 as 20, and 0.50 as 0.5. */
const trimZeros = (decimal: string) => decimal.replace(/\.0*$|(\.\d*[1-9])0+$/, '$1');

/** A rule's terms in words. */
export function useTermsText() {
  const { t } = useLingui();
  const text = useText();

  function measure(basis: number, value: string) {
    if (basis === subsidyBasis.code.orderAmount) return `¥${formatNumber(value)}`;
    return basis === subsidyBasis.code.energy ? `${trimZeros(value)} kWh` : value;
  }

  return {
    measure,
    condition: ({ basis, min, max }: Terms) => {
      const name = text(subsidyBasis.label(basis));
      if (max === null) return `${name} ≥ ${measure(basis, min ?? '0')}`;
      const below = `${name} < ${measure(basis, max)}`;
      return min === null ? below : `${measure(basis, min)} ≤ ${below}`;
    },
    result: ({ result, value }: Terms) => {
      const percent = trimZeros(value);
      const amount = formatNumber(value);
      return result === subsidyResult.code.ratio
        ? t`${percent}% of the order`
        : t`¥${amount} an order`;
    },
    dates: ({ from, to }: Terms) => `${from} ~ ${to}`,
    cities: ({ cityNames }: Terms) => cityNames.join(' · ') || t`Any city`,
    cap: ({ capType, cap }: Terms) =>
      capType === null ? t`No cap` : `${text(quotaType.label(capType))} ¥${formatNumber(cap)}`,
  };
}
