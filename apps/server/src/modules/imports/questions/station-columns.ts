/** What a station file's first rows show about its columns, and what must be asked about those that are not read. */
import type { Text } from '@evcs/domain/text';
import { BadCell, fold } from '../cells/cell.ts';
import { capacity, count, degrees, point, power } from '../cells/number.ts';
import {
  datumNames,
  datumsIn,
  pileTypes,
  siteKinds,
  stationStatuses,
  stationTypes,
  type Vocabulary,
} from '../cells/words.ts';
import { asides, commonAsides } from '../columns/common-fields.ts';
import { hasUnit, noteOf } from '../columns/header.ts';
import { type Column, type Layout, mostly } from '../columns/layout.ts';
import { askWhich, fileChoices, type Question, question } from './question.ts';

export const stationAsides: [RegExp, Text][] = [
  ...commonAsides,
  [
    /^(省|省份|所在省份?|province|pname|service)$|枪(数|数量|总数)?$|(接口|终端)(数|数量)$|connectors$|总功率|totalratedpower|ratedkw|星级|stars|评分|rating|面积|周长|容量|电压|电流|投资|金额|价|费|联系人|负责人|邮编|年份|时间|日期|date$|since$|lastseen|(桩|枪|设备)状态|(pile|connector)status/,
    asides.notKept,
  ],
];

export const looksLikeAddress = (text: string): boolean =>
  /[路街巷弄村道].*(\d|号|口|侧|旁|边)|[区县镇乡].{2,}|\d.*\b(road|rd|street|st|ave|avenue|lane)\b/i.test(
    text,
  );

const needsPile = { zh: '文件没有逐台列出充电桩', en: 'The file does not list piles one by one' };
const notKva = { zh: '报装容量只按 kVA 保存', en: 'A grid capacity is kept only in kVA' };
const hasCoordinates = {
  zh: '已读取经度和纬度',
  en: 'The longitude and latitude are read instead',
};

const isPoint = (layout: Layout, value: string) => {
  const read = point(value, layout.formatOf('position'));
  return read !== null && !(read instanceof BadCell) && /\d[.°度]/.test(value);
};

/** The datums that the titles and notes name for the coordinates. */
const notedDatums = ({ notes }: Layout) =>
  notes
    .filter((note) => /坐标|经纬度|wgs|bd-?09|gcj|cgcs|datum|coordinates/i.test(note))
    .flatMap(datumsIn);

const coordinateColumns = (layout: Layout) =>
  ['lng', 'lat', 'position'].flatMap((name) => layout.columnOf(name) ?? []);

export function settleStationColumns(layout: Layout): void {
  const position = layout.columnOf('position');
  if (!layout.isAnswered('position')) {
    if (layout.has('lng'))
      layout.release(
        'position',
        position && mostly(position, (value) => isPoint(layout, value))
          ? hasCoordinates
          : undefined,
      );
    // "Location" is as often an address.
    else if (
      position?.values.size &&
      ![...position.values].some((value) => /\d[.°度]\d/.test(value))
    )
      layout.release('position');
  }
  // Our own exports have a column 运营状态 of the platform's, beside the status that the operator gave.
  const status = layout.columnOf('status');
  if (
    status &&
    !layout.isAnswered('status') &&
    status.name === '运营状态' &&
    layout.columns.some(({ name }) => /^充电[桩枪]状态$/.test(name))
  )
    layout.release('status', asides.notKept);

  // A pile's name stands for its id where the file has no ids.
  if (layout.lacks('pile')) layout.assign('pile', layout.columnOf('pileName'));

  // Without an id for them, these have no pile or connector to describe, and may themselves be that id.
  for (const name of [
    'pileUniqueId',
    'pileSerial',
    'pileStatus',
    'connectorUniqueId',
    'connectorStatus',
  ]) {
    if (!layout.isAnswered(name) && !layout.has(name.startsWith('pile') ? 'pile' : 'connector'))
      layout.release(name);
  }
  // A capacity in kW is another quantity, and no reason to refuse the file.
  const capacityUnit = layout.columnOf('capacity')?.unit;
  if (capacityUnit && !hasUnit(capacity, capacityUnit) && !layout.isAnswered('capacity'))
    layout.release('capacity', notKva);

  const named = [
    ...coordinateColumns(layout).flatMap(({ text }) => datumsIn(text)),
    ...notedDatums(layout),
  ];
  for (const column of coordinateColumns(layout)) column.unit = named[0] ?? column.unit;
}

/** A column that is read for a pile is of no use in a file that names none. */
export function whyUnused(layout: Layout, field: string): Text | undefined {
  if (field === 'pileType' && layout.has('piles')) return undefined;
  return /^(pile|connector)(Type|Power|Name|Status|UniqueId|Serial)$/.test(field) &&
    !layout.has('pile')
    ? needsPile
    : undefined;
}

const labels = {
  name: { zh: '充电站的名称', en: 'the station’s name' },
  district: { zh: '所在的区县', en: 'the county' },
  piles: { zh: '充电桩的数量', en: 'the number of piles' },
  dcPiles: { zh: '直流桩的数量', en: 'the number of DC piles' },
  acPiles: { zh: '交流桩的数量', en: 'the number of AC piles' },
  pile: { zh: '充电桩的编号', en: 'the piles’ ids' },
  pileType: { zh: '充电桩的类型（直流或交流）', en: 'the piles’ type, DC or AC' },
  pilePower: { zh: '充电桩的额定功率', en: 'the piles’ rated power' },
  address: { zh: '地址', en: 'the address' },
  lng: { zh: '经度', en: 'the longitude' },
  lat: { zh: '纬度', en: 'the latitude' },
  position: { zh: '经纬度', en: 'the longitude and latitude' },
  datum: { zh: '坐标系', en: 'the coordinates’ datum' },
  status: { zh: '站点状态', en: 'the station’s status' },
  type: { zh: '站点类型', en: 'the station’s type' },
};

function askForDatum(layout: Layout): Question[] {
  const columns = coordinateColumns(layout);
  if (columns.length === 0 || layout.options.datum || layout.has('datum')) return [];
  const named = new Set([...columns.flatMap(({ text }) => datumsIn(text)), ...notedDatums(layout)]);
  const [used = 'gcj02'] = datumsIn(columns[0]?.unit ?? '');
  const strange = columns
    .map(noteOf)
    .find(
      (note) =>
        note && datumsIn(note).length === 0 && /坐标|系|\d{2}/.test(note) && !/小数|如/.test(note),
    );
  if (!strange && [...named].every((datum) => datum === used)) return [];
  const why = strange
    ? { zh: `无法识别表头中的“${strange}”`, en: `"${strange}" in the header is not a known datum` }
    : {
        zh: `表头或注释中提到了 ${[...named].join('、').toUpperCase()}`,
        en: `The headers or notes name ${[...named].join(' and ').toUpperCase()}`,
      };
  const text = {
    zh: `经纬度用的是哪种坐标系？${why.zh}。`,
    en: `Which datum are the coordinates in? ${why.en}.`,
  };
  return [question('datum', null, text, columns, { choices: fileChoices.datum })];
}

export function askAboutStationColumns(layout: Layout): Question[] {
  const format = layout.formatOf('');
  const open = layout.unread().filter((column) => !layout.asideOf(column));
  const ask = (field: keyof typeof labels, isLacking: boolean, test: (column: Column) => boolean) =>
    isLacking ? askWhich(field, labels[field], open.filter(test)) : [];

  const isCount = (column: Column) =>
    !hasUnit(power, noteOf(column)) &&
    !/编号|编码|代码|[cC]ode$|(\b|_)id$|I[dD]$/.test(column.text) &&
    mostly(column, (value) => {
      const piles = count(value, format);
      if (typeof piles === 'number') return piles < 2000 && !/^0\d/.test(value);
      // A count in words, or as 4/2, cannot be read, but the sender must know that.
      return (
        /\d ?(台|个?(直流|交流|快充|慢充))/.test(value) ||
        (/桩数|台数|桩.*数量/.test(column.text) && /\d/.test(value))
      );
    });
  // A station that has several rows lists something one by one, and the column that differs may be its piles.
  const stations = (layout.columnOf('id') ?? layout.columnOf('name'))?.cells ?? [];
  const differsWithinStation = ({ cells }: Column) =>
    stations.some(
      (station, at) =>
        station !== '' && station === stations[at + 1] && cells[at] !== cells[at + 1],
    );
  const isWithin = (low: number, high: number) => (column: Column) =>
    mostly(column, (value) => {
      const read = degrees(value, format);
      return (
        typeof read === 'number' && read > low && read < high && /[.°度]\d\d|^\d{8,9}$/.test(value)
      );
    });
  const speaks = (vocabulary: Vocabulary, column: Column) =>
    mostly(column, (value) => !/^\d+$/.test(value) && vocabulary.find(value));

  const lacksPiles = layout.lacks('piles', 'pile');
  const [hasDc, hasAc] = [layout.has('dcPiles'), layout.has('acPiles')];
  const lacksPosition = layout.lacks('position', 'lng', 'lat') && !layout.isAnswered('lng');
  const hasLongitudes = layout.has('lng') || open.some(isWithin(73, 136));
  const hasPosition = coordinateColumns(layout).length > 0;
  return [
    ...ask(
      'name',
      layout.lacks('name') && layout.has('id'),
      (column) =>
        column.values.size * 2 > new Set(stations).size &&
        mostly(column, (value) => /\p{L}{3}/u.test(value) && !/\d号$|[市区县]$/.test(value)),
    ),
    ...ask(
      'district',
      layout.lacks('district', 'city', 'areaCode') && !layout.isAnswered('city'),
      (column) =>
        mostly(
          column,
          (value) => /^\p{Script=Han}{2,3}[区县]$/u.test(value) && !siteKinds.find(value),
        ),
    ),
    ...ask('piles', lacksPiles && !hasDc && !hasAc, isCount),
    ...ask('dcPiles', lacksPiles && hasAc && layout.lacks('dcPiles'), isCount),
    ...ask('acPiles', lacksPiles && hasDc && layout.lacks('acPiles'), isCount),
    ...ask(
      'pile',
      layout.lacks('pile', 'piles', 'dcPiles', 'acPiles') && !layout.isAnswered('piles'),
      (column) =>
        differsWithinStation(column) ||
        (/桩|设备|终端|pile|charger|evse/.test(column.name) &&
          /[^型]号|码|id|sn|no$/.test(column.name)),
    ),
    ...ask('pileType', layout.has('pile') && layout.lacks('pileType'), (column) =>
      speaks(pileTypes, column),
    ),
    ...ask(
      'pilePower',
      layout.has('pile') && layout.lacks('pilePower', 'connectorPower'),
      (column) =>
        hasUnit(power, noteOf(column)) ||
        /功率|power/.test(column.name) ||
        mostly(column, (value) => /^[\d.]+kw$/.test(fold(value))),
    ),
    ...ask(
      'address',
      layout.lacks('address'),
      (column) =>
        !mostly(column, (value) => isPoint(layout, value) || /^[\d.]+$/.test(value)) &&
        (/地址|位置|地点|坐落|addr|street|location/.test(column.name) ||
          mostly(column, (value) => looksLikeAddress(value) && /[路街巷弄村道号]|\d/.test(value))),
    ),
    ...ask('position', lacksPosition, (column) =>
      mostly(column, (value) => isPoint(layout, value)),
    ),
    ...ask(
      'lng',
      layout.lacks('lng', 'position') && !layout.isAnswered('position'),
      isWithin(73, 136),
    ),
    ...ask(
      'lat',
      layout.lacks('lat', 'position') && !layout.isAnswered('position') && hasLongitudes,
      isWithin(3, 54),
    ),
    ...ask(
      'datum',
      hasPosition && layout.lacks('datum') && !layout.options.datum,
      (column) =>
        /坐标系|datum|crs/.test(column.name) ||
        mostly(column, (value) => value.length < 12 && datumNames.find(value)),
    ),
    ...askForDatum(layout),
    ...ask(
      'status',
      layout.lacks('status'),
      (column) =>
        /状态|status|lifecycle|是否(投运|运营|在用)/.test(column.name) ||
        [...column.values].some((value) => !/^\d+$/.test(value) && stationStatuses.find(value)),
    ),
    ...ask('type', layout.lacks('type'), (column) => speaks(stationTypes, column)),
  ];
}
