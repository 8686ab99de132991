import { day } from '@evcs/contract/fields';

/** Takes 2026-01-31, 2026/1/31, 20260131 and 2026年1月31日, in digits of either width. */
export function parseDay(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? /^(\d{4})\D(\d\d?)\D(\d\d?)日?$/.exec(text);
  return day.safeParse(
    parts
      ?.slice(1)
      .map((part) => part.padStart(2, '0'))
      .join('-'),
  ).data;
}
