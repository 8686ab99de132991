import {
  connectorType,
  type Enumeration,
  equipmentType,
  operatingStatus,
  orderStatus,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { BadCell, type CellParser, fold, isUnknown, shown } from './cell.ts';
import type { Datum } from '@evcs/domain/datums';

/** The words that a column of statuses, types or kinds may hold. */
export interface Vocabulary<Value = unknown> {
  /** What a sender may say that an unknown word means. `find` knows each name. */
  meanings: readonly { value: string; label: Text }[];
  /** Undefined for a word that is not known, and null for one that says nothing. */
  find: (text: string) => Value | null | undefined;
}

export const unknownWord = new BadCell(
  '不是已知的用语，请用 --word 字段:用语=含义 指明',
  'is not a known word; pass --word FIELD:WORD=MEANING',
);

export const wordOf =
  <Value>({ find }: Vocabulary<Value>): CellParser<Value> =>
  (text, { words }) => {
    const value = find(words?.get(fold(shown(text))) ?? text);
    return value === undefined ? unknownWord : value;
  };

/** Each pattern must match a whole folded word, so that 未完成 is never taken for 完成. */
function matcher<Name extends string>(patterns: Partial<Record<Name, string>>) {
  const compiled = Object.entries(patterns).map(
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- entries forgets the keys
    ([name, pattern]) =>
      [name as Name, new RegExp(`^(?:${name.toLowerCase()}|${String(pattern)})$`)] as const,
  );
  return (text: string) => {
    const word = fold(text);
    return compiled.find(([, pattern]) => pattern.test(word))?.[0];
  };
}

const unknownMeaning = {
  value: 'unknown',
  label: { zh: '未知（不保存）', en: 'Unknown (not stored)' },
};

/** A code, its name in either language, or an everyday word for it. */
export function codesOf<Name extends string>(
  enumeration: Enumeration<Name>,
  everyday: Partial<Record<NoInfer<Name> | 'unknown', string>> = {},
  notOffered: readonly NoInfer<Name>[] = [],
): Vocabulary<number> {
  const names = Object.keys(enumeration.byName);
  const match = matcher<string>({
    ...Object.fromEntries(names.map((name) => [name, '(?!)'])),
    ...everyday,
  });
  return {
    meanings: [
      ...Object.entries(enumeration.byName)
        .filter(([name]) => name !== 'unknown' && !notOffered.some((other) => other === name))
        .map(([value, { label }]) => ({ value, label })),
      unknownMeaning,
    ],
    find(text) {
      const code = enumeration.parse(text);
      if (code !== undefined) return code;
      if (isUnknown(text)) return null;
      // Our own exports write a code that is outside the enumeration in this way.
      const exported = /^(?:未知|unknown ?)\((\d{1,4})\)$/i.exec(text.normalize('NFKC'));
      if (exported) return Number(exported[1]);
      const name = match(text);
      return name === 'unknown' ? null : enumeration.byName[name ?? '']?.value;
    },
  };
}

const station = '(充电)?(场?站|站点|桩|设施)?';

export const stationTypes = codesOf(stationType, {
  public: `(公共|公用|社会公用|社会公共|对外开放|对外|开放|公众)${station}`,
  personal: `(个人|私人|自用|私有|private)${station}`,
  bus: `(公交|公交车)(专用)?${station}`,
  sanitation: `环卫(专用)?${station}`,
  logistics: `物流(专用)?${station}`,
  taxi: `出租车?(专用)?${station}`,
  communityShared: `(小区|社区)共享${station}`,
  unit: `(单位|企业)(内部|专用)${station}|(内部|对内)(专用)?${station}`,
  // The protocol has a type for each kind of fleet, and none for a dedicated station as such.
  other: `(专用|其它|dedicated)${station}`,
  // A map service's category says only that this is a charging station.
  unknown: '(汽车服务[;|].*)?(充电站|换电站|充换电站)|chargingstation',
});

/** A pile's or a connector's own status. Live states such as 空闲 are not among these. */
export const operatingStatuses = codesOf(operatingStatus, {
  inUse: '正常|使用中|在(运|用)|已?(投运|投用|启用)|active|inservice',
  underConstruction: '在建|施工中|(未|待)投运',
  closed: '已?(停运|停用|关闭|关停|下线)',
  maintenance: '(维护|维修|检修)中?|undermaintenance',
  scrapped: '已?(报废|拆除)|decommissioned',
});

export const stationStatuses = codesOf(
  stationStatus,
  {
    inUse:
      '正常(运营|营业|运行)?|(运营|营业|运行|使用)中?|在(运|营|用)|已?(投运|投用|上线|启用|开通)|active|live|open|operational|operating|inservice',
    underConstruction: '在建|待建|筹建中?|规划中?|施工中|(未|待)(投运|运营|上线|开通)|planned',
    closed: '已?(停运|停用|停业|关闭|关停|下线|拆除|报废)|停止运营|decommissioned',
    maintenance: '(维护|维修|检修)中?|暂停(营业|运营|使用|服务)?|undermaintenance',
  },
  ['removed', 'frozen'],
);

export const siteKinds = codesOf(siteKind, {
  residential: '(居民|住宅)?小区|居住区|住宅区?|社区',
  publicBody: '(党政|政府)?机关|政府|学校|医院',
  company: '企业|公司|企事业|事业单位',
  offices: '办公楼|商务楼|office',
  industrialPark: '园区|产业园区?|工业区',
  transportHub: '机场|火车站|高铁站|汽车站|客运站',
  venue: '体育馆|体育场馆?|文体(场馆|设施)',
  greenSpace: '公园|绿地',
  buildingCarPark: '配建停车场|商场|购物中心|商业综合体',
  roadside: '路边|路侧|路内|(路边|路侧|道路)(停车|车位|泊位)',
  motorway: '(高速|高速公路)?服务区|高速(公路)?|highway',
  other: '其它',
});

const pile = '(充电)?(桩|机|设备)?';

export const pileTypes = codesOf(equipmentType, {
  dc: `(直流|快充|直流快充|超充|液冷超充|dc快充)${pile}|直流(一体|分体)式?${pile}|(一体|分体)式?直流${pile}|快|dcfast(charger)?|dcfc`,
  ac: `((壁挂|立柱|落地)式?)?(交流|慢充|交流慢充)${pile}|慢`,
  acDc: `交直流(一体)?${pile}`,
  wireless: `无线${pile}`,
  other: '其它',
});

export const connectorTypes = codesOf(connectorType, {
  dcGun: '(国标)?(直流|快充)(充电)?(枪|接口|枪头)?|dc',
  acPlug: '(交流|慢充)(充电)?(枪|插头)',
  acSocket: '交流插座',
  other: '其它',
});

/** What an order's status says of its bill. An order in error has a held bill, or else never got an end. */
export type Billing = 'booked' | 'skipped' | 'refunded' | 'partlyRefunded' | 'inError';

const subject = '(订单|交易|充电|支付|用户|系统|超时)?';

const billingOf = matcher<Billing>({
  booked: `${subject}(已经?|正常)?(完成|结束|成功|完结|结算|支付|付款|结清|扣款|扣费|缴费)|(结算|扣款|扣费|付款)(成功|完成)|正常|有效|(未|待)(支付|付款)|欠费|异常(结束|停止|完成)|(未|无)退款|complete|completed|finished|paid|success|successful|succeeded|done|ended|ok`,
  skipped: `${subject}已?(取消|作废|撤销)|(订单|交易|系统|超时)?已?关闭|(启动|充电|交易)失败|启动超时|无效(订单)?|未(结束|完成|启动|开始|充电)|进行中|正在充电|待充电|canceled|void|voided|failed|invalid|inprogress|ongoing`,
  refunded: '(订单)?已?(全额|全部)?退(款|费)(成功|完成)?|已退|refund|fullyrefunded',
  partlyRefunded: '已?部分退(款|费)|partiallyrefunded',
  inError: '(?!)',
});

export const billings: Vocabulary<Billing> = {
  meanings: [
    { value: 'booked', label: { zh: '已完成，应入账', en: 'Finished: book it' } },
    {
      value: 'skipped',
      label: { zh: '已取消或未结束，跳过', en: 'Cancelled or not over: skip it' },
    },
    { value: 'refunded', label: { zh: '已全额退款', en: 'Wholly refunded' } },
    { value: 'partlyRefunded', label: { zh: '已部分退款', en: 'Partly refunded' } },
  ],
  find(text) {
    // An empty cell states no status. One that says "unknown" states that it cannot be relied on.
    if (isUnknown(text)) return /^(未知|不详|待定|unknown)$/i.test(text) ? undefined : null;
    // A number here is another system's code, which does not mean the same as ours.
    const ours = /\d/.test(text) ? undefined : orderStatus.parse(text);
    if (ours === undefined) return billingOf(text);
    if (ours === orderStatus.code.inError) return 'inError';
    if (ours === orderStatus.code.refunded) return 'refunded';
    return ours > orderStatus.code.inError ? 'booked' : 'skipped';
  },
};

const datumWords: [Datum, RegExp][] = [
  ['wgs84', /wgs(19)?(84)?|gps|cgcs(2000)?|大地2000|2000国家|国家2000|天地图/],
  ['bd09', /bd09(ll)?|百度|baidu/],
  ['gcj02', /gcj(02)?|高德|腾讯|火星|国测局?|amap/],
];

/** The datums that a header, a title or a cell names. */
export const datumsIn = (text: string): Datum[] =>
  datumWords.filter(([, words]) => words.test(fold(text))).map(([datum]) => datum);

export const withoutDatum = (name: string): string =>
  datumWords.reduce((rest, [, words]) => rest.replace(words, ''), name).replace(/^地图/, '');

export const datumNames: Vocabulary<Datum> = {
  meanings: [
    { value: 'gcj02', label: { zh: 'GCJ-02（高德、腾讯）', en: 'GCJ-02 (Amap, Tencent)' } },
    { value: 'wgs84', label: { zh: 'WGS-84（GPS、天地图）', en: 'WGS-84 (GPS, CGCS2000)' } },
    { value: 'bd09', label: { zh: 'BD-09（百度）', en: 'BD-09 (Baidu)' } },
  ],
  find(text) {
    if (isUnknown(text)) return null;
    const [only, other] = datumsIn(text);
    return other ? undefined : only;
  },
};

/** For a row that may or may not be a record, named by its label. */
export const rowKinds: Vocabulary<'record' | 'total'> = {
  meanings: [
    { value: 'record', label: { zh: '是一条记录，应导入', en: 'A record: import it' } },
    {
      value: 'total',
      label: {
        zh: '是合计、标题或落款，不导入',
        en: 'A total, heading or signature: leave it out',
      },
    },
  ],
  find: matcher({ record: '记录', total: '合计' }),
};
