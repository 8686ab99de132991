import type { Text } from './text.ts';

const units = {
  yuan: { zh: '元', en: 'yuan' },
  fen: { zh: '分', en: 'fen' },
  yuanOrPercent: { zh: '元或 %', en: 'yuan or %' },
  yuanPerKwh: { zh: '元/kWh', en: 'yuan/kWh' },
  yuanPerKw: { zh: '元/kW', en: 'yuan/kW' },
  years: { zh: '年', en: 'years' },
  points: { zh: '个百分点', en: 'points' },
  times: { zh: '倍', en: 'times' },
  months: { zh: '个月', en: 'months' },
  weeks: { zh: '周', en: 'weeks' },
  days: { zh: '天', en: 'days' },
  workingDays: { zh: '个工作日', en: 'working days' },
  minutes: { zh: '分钟', en: 'minutes' },
  metres: { zh: '米', en: 'm' },
  h: { zh: '小时', en: 'h' },
  s: { zh: '秒', en: 's' },
  ms: { zh: '毫秒', en: 'ms' },
  bytes: { zh: '字节', en: 'bytes' },
  // Chinese counts things with a measure word, and English has none.
  stations: { zh: '座', en: '' },
  piles: { zh: '台', en: '' },
  connectors: { zh: '个', en: '' },
  townships: { zh: '个', en: '' },
  vehicles: { zh: '辆', en: '' },
  orders: { zh: '笔', en: '' },
} satisfies Record<string, Text>;

/** These are written alike in both languages. */
type UnitSymbol = 'W' | 'kW' | 'kVA' | 'Wh' | 'kWh' | 'V' | 'A' | '%' | 'km' | 'km/h' | 'GCJ-02';

export type Unit = keyof typeof units | UnitSymbol;

const unitNames: Partial<Record<Unit, Text>> = units;

/** 总金额（元）, or Total (yuan). */
export function labelWithUnit(label: Text, unit?: Unit): Text {
  if (!unit) return label;
  const { zh, en } = unitNames[unit] ?? { zh: unit, en: unit };
  return { zh: `${label.zh}（${zh}）`, en: en ? `${label.en} (${en})` : label.en };
}
