import { expect, test } from 'vitest';
import { formatKwh, parseKwh } from './energy.ts';

test('energy is whole Wh, written as kWh with three decimals', () => {
  expect(parseKwh('16.4')).toBe(16_400);
  expect(parseKwh('1.0005')).toBe(1001);
  expect(formatKwh(740_760)).toBe('740.760');
});
