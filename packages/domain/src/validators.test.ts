import { expect, test } from 'vitest';
import * as validators from './validators.ts';

const examples = [
  ['isPassword', ['123456'], ['12345']],
  ['isDigits', ['007'], ['', '1.5', '1\n']],
  ['isName', ['充电站A1'], ['', 'a b', 'a_b']],
  ['isChineseName', ['示例', '𠮷示例名'], ['示', '示例示例名', 'ab']],
  ['isIpv4', ['0.0.0.0', '192.0.2.255'], ['192.0.2.256', '192.0.2', '192.0.2.01']],
  [
    'isUrl',
    ['https://example.com/evcs/v1?a=1', 'http://feed:8080'],
    ['example.com', 'http://', 'http://a b', 'http://a:99999', 'mailto:a@example.com'],
  ],
  ['isPort', ['0', '65535'], ['', '-1', '65536', '80.5']],
  ['isPhone', ['13800000000'], ['23800000000', '1380000000', '138000000000']],
  [
    'isLandline',
    ['0571-88888888', '01088888888', '8888888-12', '400-123-4567', '8001234567'],
    ['13800000000', '400-123-456', '0571-'],
  ],
  ['isEmail', ['a.b+c@mail.example.com'], ['a@b', 'a..b@example.com', 'a b@example.com']],
  ['isAmount', ['0', '0.5', '12.34'], ['', '12.345', '-1', '01', '1.']],
  ['isJsonObject', ['{}', ' {"a":[1]} '], ['[]', 'null', '1', '{a:1}']],
  ['isBlank', ['', ' \u3000', 'null'], ['0', 'nullable']],
  [
    'isIdNumber',
    // The example in GB 11643.
    ['11010519491231002X', '11010519491231002x', withCheckDigit('33010220000229001')],
    [
      '110105194912310021',
      '110105491231002',
      withCheckDigit('33010220010229001'),
      withCheckDigit('33010220991231001'),
    ],
  ],
  // The example in GB 32100.
  ['isCreditCode', ['91350100M000100Y43'], ['91350100M000100Y44', '91350100M00010OY43', '']],
] as const;

function withCheckDigit(body: string) {
  const weights = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2];
  const sum = weights.reduce((total, weight, index) => total + weight * Number(body[index]), 0);
  return body + '10X98765432'.charAt(sum % 11);
}

const checks = { ...validators };

test.each(examples)('%s', (name, good, bad) => {
  expect([...good, ...bad].filter((text) => checks[name](text))).toEqual(good);
});
