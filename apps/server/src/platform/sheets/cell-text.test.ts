import { expect, test } from 'vitest';
import { cellText } from './cell-text.ts';
import { serialEpochs } from './sheet-row.ts';

const book = { serialEpoch: serialEpochs[1900], decimalComma: false, isUncalculated: false };

test.each([
  ['h:mm', 65 / 1440, '1:05:00'],
  ['hh:mm:ss;@', 0, '0:00:00'],
  ['[$-F400]h:mm:ss\\ AM/PM', 0.75, '18:00:00'],
  ['[h]:mm:ss', 1.5, '36:00:00'],
  ['h:mm', 1.5, '36:00:00'],
  ['[mm]', 0.0625, '1:30:00'],
  ['mm:ss.0', 330.4 / 86_400, '0:05:30'],
  ['h"时"mm"分"', 0.5, '12:00:00'],
  ['h时mm分', 0.5, '12:00:00'],
  ['[h]:mm', -0.5, '-12:00:00'],
  ['h:mm', 45_296.25, '45296.25'],
  ['yyyy-mm-dd h:mm', 0.5, '0.5'],
  ['mm', 0.5, '0.5'],
  ['0.0"h"', 1.5, '1.5'],
  ['0.0h', 1.5, '1.5'],
  ['0.00 kWh', 1.5, '1.5'],
])('in the format %s, %d reads as %s', (format, value, text) => {
  expect(cellText(value, format, book)).toBe(text);
});
