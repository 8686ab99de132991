import { yuan } from '../figures/figure.ts';
import { currentLanguage } from '../language.ts';

/** A heading with its unit: 总金额（元）, or Total amount (¥). */
export function withUnit(label: string, unit: string | undefined): string {
  if (!unit) return label;
  if (currentLanguage() === 'en') return `${label} (${unit})`;
  return `${label}（${unit === yuan ? '元' : unit}）`;
}
