import { expect, test } from 'vitest';
import { parseDay } from './parse-day.ts';

test.each(['2026-01-05', '2026/1/5', '20260105', '2026年1月5日', ' ２０２６．１．５ '])(
  'reads %s',
  (text) => {
    expect(parseDay(text)).toBe('2026-01-05');
  },
);

test.each(['', '2026-02-30', '2026115', '5/1/2026', '1999-12-31'])('refuses "%s"', (text) => {
  expect(parseDay(text)).toBeUndefined();
});
