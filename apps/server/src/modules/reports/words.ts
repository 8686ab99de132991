import type { Language } from '@evcs/domain/text';

export const count = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: 0 });

export const percent = (ratio: number): string => `${(ratio * 100).toFixed(1)}%`;

/**
 * Formats a large number that a unit will follow: `12.35 万` or `850 `, and in English `1.23
 * million` or `850`.
 */
export function large(value: number | string, language: Language): string {
  const amount = Number(value);
  if (language === 'en')
    return amount < 1e6 ? count(amount) : `${(amount / 1e6).toFixed(2)} million`;
  if (amount < 1e4) return `${count(amount)} `;
  return amount < 1e8 ? `${(amount / 1e4).toFixed(2)} 万` : `${(amount / 1e8).toFixed(2)} 亿`;
}
