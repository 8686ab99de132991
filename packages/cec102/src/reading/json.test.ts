import { expect, test } from 'vitest';
import { parseJson, scalarText } from './json.ts';

const read = (text: string) => parseJson(text, 4004, { zh: '内容', en: 'The payload' });

test.each(['12.5', '12.50', '1e3', '-0', '0.1000000000000000055', '123456789012345678901234567'])(
  'the number %s keeps its digits, however the text is spaced',
  (digits) => {
    for (const text of [`[${digits}]`, `[ ${digits} ]`])
      expect((read(text) as unknown[]).map(scalarText)).toEqual([digits]);
  },
);

test('a field that is sent twice with different values is refused', () => {
  expect(() => read('{"TotalMoney":1,"TotalMoney":2}')).toThrow(/Duplicate key/);
});
