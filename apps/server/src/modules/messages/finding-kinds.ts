import { type DialectName, dialectNames, dialects, findingKinds } from '@evcs/cec102';
import type { Language, Text } from '@evcs/domain/text';

type Pair = [zh: string, en: string];

const kind = (title: Pair, mend: Pair) => ({
  title: { zh: title[0], en: title[1] },
  mend: { zh: mend[0], en: mend[1] },
});

/** These findings need the stored data. Those of the protocol's reader concern one message alone. */
const businessKinds = {
  unknownPlace: kind(
    ['无法确定充电站所在区县', "A station's county cannot be told"],
    [
      '请填写本省区县的 6 位 AreaCode，并使用 GCJ-02 坐标。',
      'Send the 6-digit AreaCode of a county in this province, and GCJ-02 coordinates.',
    ],
  ),
  unknownAreaCode: kind(
    ['AreaCode 不是本省现行的区县代码', 'An AreaCode is no present county of this province'],
    [
      '已撤销的区县和开发区不能确定位置，平台另行判定了区县。请填写现行区县的 6 位代码。',
      "An abolished county or a development zone does not place a station, so other facts did. Send the present county's 6-digit code.",
    ],
  ),
  positionElsewhere: kind(
    ['坐标不在 AreaCode 所指的区县', "A position is outside its AreaCode's county"],
    [
      '该充电站已按 AreaCode 统计。请核对代码和 GCJ-02 坐标，更正有误的一项。',
      'The station counts under its AreaCode. Check the code and the GCJ-02 coordinates, and correct the wrong one.',
    ],
  ),
  clockSkew: kind(
    ['运营商的时钟持续偏差超过 1 分钟', "The operator's clock stays over a minute off"],
    [
      '状态仍按顺序处理，但所报的时间不准。请用 NTP 校准服务器和充电桩的时钟，并使用北京时间。',
      "Statuses still apply in order, but the times sent are wrong. Set the servers' and the piles' clocks by NTP, and send Beijing time.",
    ],
  ),
  idClash: kind(
    ['充电桩或充电枪编码重复', 'A pile or connector id is used twice'],
    [
      '编码须在运营商内唯一。平台保留了先出现的设备，请为其余设备重新编码。',
      'Ids are unique within your company. The first was kept; give the others their own.',
    ],
  ),
  implausiblePower: kind(
    ['额定功率超过 2500 kW', 'A rated power is above 2,500 kW'],
    [
      '该功率已按未知保存。Power 的单位是千瓦，请检查是否误按瓦上报。',
      'It is kept as unknown. Power is in kW; check that it is not sent in watts.',
    ],
  ),
  dateWaits: kind(
    ['投运日期有变更，等待平台确认', 'A changed in-service date waits for staff'],
    [
      '变更投运日期会改动历史数据，须经平台确认。若属误报，请恢复原日期。',
      'It would rewrite earlier figures, so staff must accept it. If it is a mistake, send the earlier date again.',
    ],
  ),
  unknownConnector: kind(
    ['状态所属的充电枪不存在', 'A status names an unknown connector'],
    [
      '该状态已丢弃。请先推送充电站信息，或在 query_stations_info 中返回该充电枪。',
      'It was dropped. Push its station first, or list the connector in query_stations_info.',
    ],
  ),
  powerOfUnknownAsset: kind(
    ['实时功率所属的设施不存在', 'Real-time power names an unknown asset'],
    [
      '该设施的功率未保存，其余照常保存。请先推送充电站信息。',
      'Its reading was dropped, and the others were kept. Push its station first.',
    ],
  ),
  impossiblePower: kind(
    ['实时功率超出可能的范围', 'A real-time power is impossible'],
    [
      '该功率未保存。单位是千瓦，请检查是否误按瓦上报。',
      'It was dropped. Power is in kW; check that it is not sent in watts.',
    ],
  ),
  powerTime: kind(
    ['实时功率的时间超前或过旧', 'A real-time power is dated in the future, or too long ago'],
    [
      '该功率未保存。请校准时钟，并使用北京时间。',
      'It was dropped. Set the clock, and send Beijing time.',
    ],
  ),
  alarmOfUnknownAsset: kind(
    ['告警所属的设施不存在', 'An alarm names an unknown asset'],
    [
      '告警已保存，但不会显示在该设施的页面上。请先推送充电站信息。',
      "It was kept, but is not on that asset's page. Push its station first.",
    ],
  ),
  alarmTime: kind(
    ['告警时间晚于当前时间', 'An alarm is dated in the future'],
    [
      '告警已按收到的时间保存。请校准时钟，并使用北京时间。',
      'It was kept with the time of its arrival. Set the clock, and send Beijing time.',
    ],
  ),
  feesDoNotAddUp: kind(
    ['电费与服务费之和不等于总金额', 'The fees do not add up to the total'],
    [
      '账单已按原值入账；请使 TotalMoney 等于电费加服务费。',
      'The bill was taken as sent. Make TotalMoney the sum of the two fees.',
    ],
  ),
  bandsDoNotAddUp: kind(
    ['尖峰平谷电量之和不等于总电量', 'The bands do not add up to the energy'],
    [
      '账单已按总电量入账，分时电量按未知处理；请使四项之和等于总电量。',
      'The bill was booked with its whole energy, and its bands count as unknown. Make them add up to it.',
    ],
  ),
  overlap: kind(
    ['同一充电枪上的订单时间重叠', 'Orders overlap on one connector'],
    [
      '请检查充电桩的时钟，以及订单的 ConnectorID。',
      "Check the pile's clock, and the orders' ConnectorID.",
    ],
  ),
  foreignOperator: kind(
    ['充电站的 OperatorID 不是发送方', "A station's OperatorID is not the sender's"],
    [
      '该充电站已记在发送方名下；若 EquipmentOwnerID 未填写其他单位，该 OperatorID 即记为所属方。所属方请填在 EquipmentOwnerID 中。',
      "It was stored as the sender's, and that OperatorID is its owner unless EquipmentOwnerID names another. Name the owner in EquipmentOwnerID.",
    ],
  ),
  missingStation: kind(
    ['全量同步中缺少已有的充电站', 'A complete pull lacks a known station'],
    [
      '全量同步缺少的充电站按退出处理。请返回全部充电站；已关闭的请将 StationStatus 设为 5。',
      'What a complete pull lacks is retired. List every station, and give a closed one StationStatus 5.',
    ],
  ),
};

const unusedField = kind(
  ['平台不使用的字段', 'A field is not used'],
  [
    '无需修改。该字段符合规范，只是平台没有保存。',
    'There is nothing to mend. The field is valid, and is not stored.',
  ],
);

const kinds = { ...businessKinds, ...findingKinds, unusedField };
const byName = new Map(Object.entries(kinds));

export interface QualityFinding {
  kind: keyof typeof kinds;
  /** The field's name in the protocol. */
  field: string;
  /** A short example, with personal data masked. */
  example: string;
  /** The interface that it came by. */
  interface?: string;
}

/** The kinds that name a field whose value is not stored. */
export const unreadKinds: readonly string[] = [
  'extraField',
  'unusedField',
] satisfies QualityFinding['kind'][];

export function looksLike(dialect: DialectName): Text {
  const { zh, en } = dialects[dialect].label;
  return { zh: `报文像是“${zh}”`, en: `Messages look like the dialect “${en}”` };
}

/** The kinds that leave data lost, unknown or doubtful. The others are only a matter of form. */
export const seriousKinds: readonly string[] = [
  ...Object.keys(businessKinds),
  ...([
    'otherDialect',
    'missingField',
    'unknownCode',
    'unreadableValue',
    'textAltered',
    'entrySkipped',
    'detailsDisagree',
  ] satisfies QualityFinding['kind'][]),
];

export function describeFinding(
  { kind: name, field, example }: Record<'kind' | 'field' | 'example', string>,
  language: Language,
) {
  const described = byName.get(name);
  const dialect = name === 'otherDialect' && dialectNames.find((known) => known === field);
  return {
    kind: name,
    field,
    example,
    title: (dialect ? looksLike(dialect) : described?.title)?.[language] ?? name,
    mend: described?.mend[language] ?? '',
    serious: seriousKinds.includes(name),
  };
}
