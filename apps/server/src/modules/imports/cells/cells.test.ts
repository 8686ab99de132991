import { formatDecimal } from '@evcs/domain/decimal';
import { dayMs, formatDateTime, hourMs } from '@evcs/domain/time';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serialEpochs } from '../../../platform/sheets/sheet-row.ts';
import { BadCell, type CellFormat, type CellParser } from './cell.ts';
import { amountOf, count, degrees, energy, money, point } from './number.ts';
import { identifier } from './text.ts';
import { dateTime, duration } from './time.ts';
import { stationStatuses, wordOf } from './words.ts';

const holds = <Value>(values: fc.Arbitrary<Value>, check: (value: Value) => void) =>
  fc.assert(fc.property(values, check), { seed: 20_240_105, numRuns: 300 });

/** The value, or the English cause. */
function read<Value>(parse: CellParser<Value>, text: string, format: Partial<CellFormat> = {}) {
  const value = parse(text, { serialEpoch: serialEpochs[1900], decimalMark: 'point', ...format });
  return value instanceof BadCell ? value.cause.en : value;
}

const yuan = amountOf(money);
const kwh = amountOf(energy);

describe('amounts', () => {
  const fen = fc.integer({ min: -2e9, max: 2e9 });
  const grouped = (text: string) => text.replaceAll(/\B(?=(\d{3})+\.)/g, ',');
  const wide = (text: string) =>
    text.replaceAll(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));

  test('read the same however they are written', async () => {
    await holds(fen, (value) => {
      const plain = formatDecimal(value, 2);
      for (const text of [
        plain,
        grouped(plain),
        wide(plain),
        `￥${plain}`,
        `${plain} 元`,
        `${value}e-2`,
      ]) {
        expect(read(yuan, text)).toBe(value);
      }
      expect(read(yuan, String(value), { unit: '分' })).toBe(value);
      expect(read(yuan, plain.replace('.', ','), { decimalMark: 'comma' })).toBe(value);
    });
  });

  test('round half up', async () => {
    await holds(fc.nat(2e9), (tenths) => {
      expect(read(kwh, formatDecimal(tenths, 4))).toBe(Math.floor((tenths + 5) / 10));
    });
  });

  test.each(['', '-', '—', '无', '不详', 'N/A'])('%j is unknown, not zero', (text) => {
    expect(read(yuan, text)).toBeNull();
  });

  test.each(['Infinity', '约12', '12 kWh', '$12', '1.2.3', '#REF!', '12%', '元'])(
    '%j is no amount',
    (text) => {
      expect(read(yuan, text)).toBe('is not a number');
    },
  );

  test('a comma that may be a decimal mark is not guessed', () => {
    expect(read(kwh, '12,5')).toMatch(/--decimal-mark/);
    expect(read(kwh, '0,125')).toMatch(/--decimal-mark/);
  });

  test('counts are whole', () => {
    expect(['６', '6.0', '6台'].map((text) => read(count, text))).toEqual([6, 6, 6]);
    expect(read(count, '6.5')).toMatch(/whole number/);
    expect(read(count, '-2')).toMatch(/whole number/);
  });
});

describe('times', () => {
  const instant = fc
    .integer({ min: 1_262_304_000, max: 2_000_000_000 })
    .map((s) => new Date(s * 1000));
  const partsOf = (date: Date) => formatDateTime(date).split(/\D/).map(Number);

  test('read the same however they are written', async () => {
    await holds(instant, (date) => {
      const [y, m, d, h = 0, min, s] = partsOf(date);
      const forms = [
        formatDateTime(date),
        formatDateTime(date).replaceAll(/\D/g, ''),
        date.toISOString(),
        new Date(date.getTime() - 5.5 * hourMs).toISOString().replace('Z', '-05:30'),
        `${y}/${m}/${d} ${h}:${min}:${s}`,
        `${y}年${m}月${d}日 ${h}时${min}分${s}秒`,
        `${y}/${m}/${d} ${h < 12 ? '上午' : '下午'}${h % 12 || 12}:${min}:${s}`,
        String((date.getTime() + 8 * hourMs - serialEpochs[1900]) / dayMs),
      ];
      for (const text of forms) expect(read(dateTime, text)).toEqual(date);
    });
  });

  test('day against month is never guessed', async () => {
    await holds(instant, (date) => {
      const [y, m = 0, d = 0, h, min, s] = partsOf(date);
      const text = `${d}/${m}/${y} ${h}:${min}:${s}`;
      expect(read(dateTime, text, { dateOrder: 'dmy' })).toEqual(date);
      expect(read(dateTime, text)).toEqual(
        d > 12 || d === m ? date : expect.stringMatching(/--date-order/),
      );
    });
  });

  test.each([
    '2023-02-29 08:00',
    '2024-13-01',
    '2024-01-05 25:00',
    '2024-01-05 08:61',
    '08:03',
    '0.35',
    '2024',
    '2024-01-05 8:03 EST',
  ])('%j is no time', (text) => expect(read(dateTime, text)).toMatch(/is not a date/));
});

test('an id keeps its digits, or says that Excel took them', () => {
  expect(['007', "'007", '００７', '12E5'].map((text) => read(identifier, text))).toEqual([
    '007',
    '007',
    '007',
    '12E5',
  ]);
  expect(read(identifier, '1.23E+26')).toMatch(/rounded by Excel/);
});

test('a code is read from its name in either language or an everyday word, and never guessed', () => {
  const status = wordOf(stationStatuses);
  const texts = ['正常使用', 'IN USE', '50', '运营中', '未投运', '未知（77）'];
  expect(texts.map((text) => read(status, text))).toEqual([50, 50, 50, 50, 1, 77]);
  for (const text of ['77', '不正常', '运营中吗']) expect(read(status, text)).toMatch(/--word/);
});

test('a duration is read however it is written, and a bare number only with its unit', async () => {
  await holds(fc.nat(100_000), (seconds) => {
    const [h, m, s] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    for (const text of [`${h}:${m}:${s}`, `${h}小时${m}分${s}秒`, `${h}h ${m}min ${s}s`]) {
      expect(read(duration, text)).toBe(seconds);
    }
    expect(read(duration, String(seconds / 60), { unit: '分钟' })).toBe(seconds);
    expect(read(duration, String(seconds))).toMatch(/no unit/);
  });
  expect(['h', 'min'].map((unit) => read(duration, '1:05', { unit }))).toEqual([3900, 65]);
});

test('a position in one cell is read in either order', () => {
  for (const text of [
    '120.5,30.25',
    '30.25，120.5',
    '(120.5 30.25)',
    '东经120°30′，北纬30°15′00″',
  ]) {
    expect(read(point, text)).toEqual({ lng: 120.5, lat: 30.25 });
  }
});

test('no text makes a parser throw or give NaN', async () => {
  const noise = fc.string({
    unit: fc.constantFrom(...'0123456789 .,:/-+e年月日¥tz'.split('')),
    maxLength: 24,
  });
  const parsers: CellParser<unknown>[] = [
    yuan,
    kwh,
    count,
    degrees,
    point,
    dateTime,
    duration,
    identifier,
  ];
  await holds(noise, (text) => {
    for (const parse of parsers) expect(read(parse, text)?.valueOf()).not.toBeNaN();
  });
});
