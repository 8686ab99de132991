import { expect, test } from 'vitest';
import { maskIdNumber, maskPhone, maskPlate, maskText, maskVin } from './masking.ts';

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

test.for([
  ['电话13800001234，已核实', '电话138****1234，已核实'],
  ['138 0000 1234 or 139-0000-5678', '138****1234 or 139****5678'],
  ['1380 0001 234/138.0000.1234/138 000 01234', '138****1234/138****1234/138****1234'],
  ['（１３８　００００－１２３４）', '（138****1234）'],
  ['+8613800001234 008613800001234', '+86138****1234 0086138****1234'],
  ['Tel13800001234', 'Tel138****1234'],
  ['2026-06-15 13800001234', '2026-06-15 138****1234'],
  ['0571-88881234，（010）6666 1234', '057*****1234，010****1234'],
  ['证件１１０１０５１９４９１２３１００２Ｘ', '证件110***********002X'],
] as const)('free text: %s', ([typed, shown]) => {
  expect(maskText(typed)).toBe(shown);
  expect(maskText(shown)).toBe(shown);
});

test('codes, times and amounts in free text stay as typed', () => {
  const text = 'MA13800001234，4200138000012345，2026-06-15 13:00，¥130.50，130.12345678，第１笔';
  expect(maskText(text)).toBe(text);
});
