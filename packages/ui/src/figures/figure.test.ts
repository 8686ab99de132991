import { expect, test } from 'vitest';
import { formatFigure, yuan } from './figure.ts';

test.for([
  ['-1.38', '-¥1.38'],
  ['-1234.50', '-¥1,234.50'],
  ['834.65', '¥834.65'],
  [null, '—'],
] as const)('the amount %s reads %s', ([value, text]) => {
  expect(formatFigure({ value, unit: yuan })).toBe(text);
});
