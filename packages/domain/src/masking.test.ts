import { expect, test } from 'vitest';
import { maskIdNumber, maskPhone, maskPlate, maskVin } from './masking.ts';

test('only the ends of a value show', () => {
  expect(maskPhone('13800001234')).toBe('138****1234');
  expect(maskIdNumber('11010519491231002X')).toBe('110***********002X');
  expect(maskPlate('浙AD12345')).toBe('浙A****45');
  expect(maskVin('LXXDEMO0000012345')).toBe('LXX**********2345');
});

test('a value too short to hide its middle is hidden whole', () => {
  expect(maskPhone('8888123')).toBe('*******');
  expect(maskPlate('')).toBe('');
});
