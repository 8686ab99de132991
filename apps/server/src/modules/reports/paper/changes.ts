/** Who leads and trails, whose energy moved most, and why. */
import type { ReportRow } from '@evcs/contract/reports';
import type { Text } from '@evcs/domain/text';
import { sumBy } from 'es-toolkit';
import { sql } from 'kysely';
import {
  compareRange,
  cutOffFor,
  nameGroups,
  queryUsage,
  type StatsContext,
  windowsOf,
} from '../../stats/index.ts';
import { change, type Clause, kwh, percent, withFigures } from '../words.ts';
import {
  bestAndWorst,
  blocksIn,
  type Matter,
  placeGrouping,
  placesOf,
  type Wording,
} from './blocks.ts';
import { kwhUnit } from './overview.ts';

/** A station's energy against the period before. */
interface Move {
  id: string;
  operator: string;
  city: string | null;
  county: string | null;
  isClosed: boolean;
  isNew: boolean;
  isIdle: boolean;
  wh: number;
}

/** A cause is named if it accounts for this share of a move. */
const notableShare = 0.2;
const moversShown = 3;

async function readMoves(
  { db, viewer, now }: StatsContext,
  { subject: { days, filters } }: Matter,
): Promise<Move[]> {
  const range = compareRange(days, cutOffFor('station', now()));
  if (!range.previous) return [];
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters,
    range: days,
    groupBy: ['station'],
    extraWindows: windowsOf([{ ...range, yearBefore: undefined }]),
    measures: ['energyWh'],
    now: now(),
  });
  const [after, before] = [
    usage.groups('station', range.elapsed),
    usage.groups('station', range.previous),
  ];
  const ids = [...new Set([...after.keys(), ...before.keys()])]
    .map(Number)
    .filter(Number.isInteger);
  const { rows } = await sql<Omit<Move, 'wh' | 'isIdle'>>`
    select id::text, operator_id as operator, city_code as city, county_code as county,
      coalesce(is_closed, false) as is_closed, coalesce(opened >= ${days.from}::date, false) as is_new
    from stations left join (
      select station_id, min(since) as opened, max(until) <= ${days.to}::date as is_closed from station_service group by 1
    ) service on station_id = id
    where id = any(${ids}::integer[])`.execute(db);
  return rows.map((row) => ({
    ...row,
    isIdle: !after.has(row.id),
    wh: (after.get(row.id)?.energyWh ?? 0) - (before.get(row.id)?.energyWh ?? 0),
  }));
}

export async function changesSection(context: StatsContext, matter: Matter): Promise<Wording> {
  const { db, viewer, province, now } = context;
  const { figures, terms, subject } = matter;
  const by = placeGrouping(figures);
  const moves =
    figures.totals.onPrevious.energyKwh === null && !figures.likeForLike.onPrevious
      ? []
      : await readMoves(context, matter);
  const range = compareRange(subject.days, now());
  const usage = await queryUsage(db, {
    scope: viewer.scope,
    filters: subject.filters,
    range: subject.days,
    groupBy: [by, 'operator'],
    extraWindows: windowsOf([range]),
    measures: ['energyWh'],
    now: now(),
  });

  /** The largest rises and then the largest falls, each with its stations. */
  function moversOf(grouping: 'city' | 'county' | 'operator', rows: ReportRow[]) {
    const { elapsed, previous } = range;
    if (!previous || rows.length < 2) return [];
    const moved = rows
      .filter(({ onPrevious }) => onPrevious.energyKwh)
      .map(({ key }) => {
        const [after = 0, before = 0] = [elapsed, previous].map(
          (window) => usage.groups(grouping, window).get(key)?.energyWh,
        );
        return { key, wh: after - before };
      })
      .toSorted((a, b) => Math.abs(b.wh) - Math.abs(a.wh));
    return [1, -1]
      .flatMap((sign) => moved.filter(({ wh }) => Math.sign(wh) === sign).slice(0, moversShown))
      .map((mover) => {
        const stations = moves.filter(
          (move) => move[grouping] === mover.key && Math.sign(move.wh) === Math.sign(mover.wh),
        );
        return { ...mover, stations: stations.toSorted((a, b) => Math.abs(b.wh) - Math.abs(a.wh)) };
      });
  }
  const [places, operators] = [
    moversOf(by, placesOf(figures)),
    moversOf('operator', figures.parts.operator),
  ];
  const largest = [...places, ...operators].flatMap(({ stations }) => stations[0]?.id ?? []);
  const stationNames = await nameGroups(db, viewer, province, { by: 'station' }, largest);
  const { joined = [], fellSilent = [] } = figures.likeForLike.onPrevious ?? {};

  function causesOf({ wh, stations }: (typeof places)[number]): Clause[] {
    const isOf = (listed: typeof joined) => (move: Move) =>
      listed.some(({ key }) => key === move.operator);
    const namesIn = (listed: typeof joined, some: Move[]) =>
      listed
        .filter(({ key }) => some.some((move) => move.operator === key))
        .map(({ name }) => name);
    const saidOf = (names: string[], zh: string, en: string) => ({
      zh: `${names.join('、')}${zh}`,
      en: `${names.join(', ')} ${en}`,
    });
    const counted = (zh: string, en: string) => (some: Move[]) => ({
      zh: `${some.length} 座充电站${zh}`,
      en: `${some.length} ${some.length > 1 ? 'stations' : 'station'} ${en}`,
    });
    // A station counts under the first cause that fits it.
    const causes: [(move: Move) => boolean, (some: Move[]) => Text][] =
      wh < 0
        ? [
            [({ isClosed }) => isClosed, counted('退出运营', 'closed')],
            [
              isOf(fellSilent),
              (some) =>
                saidOf(
                  namesIn(fellSilent, some),
                  '数据中断或未报齐',
                  'fell silent or has yet to report',
                ),
            ],
            [({ isIdle }) => isIdle, counted('本期没有订单', 'had no orders')],
          ]
        : [
            [isOf(joined), (some) => saidOf(namesIn(joined, some), '新接入', 'joined')],
            [({ isNew }) => isNew, counted('新投运', 'opened')],
          ];
    const withAmount = ({ zh, en }: Text, some: Move[]): Clause => {
      const sum = sumBy(some, (move) => move.wh);
      const amount = kwh(Math.abs(sum) / 1000);
      const verb = `${wh < 0 ? '减少' : '增加'} ${amount.zh}`;
      return (
        sum / wh >= notableShare && {
          // Where other stations moved the opposite way, a part can be larger than the whole.
          zh: sum / wh > 1 ? `仅${zh}就${verb}` : `其中${zh}${verb}`,
          en: `${en} (${wh < 0 ? '−' : '+'}${amount.en})`,
        }
      );
    };
    const byCause = Map.groupBy(stations, (move) => causes.findIndex(([fits]) => fits(move)));
    const known = causes.flatMap(([, say], at) => {
      const some = byCause.get(at) ?? [];
      const { zh, en } = say(some);
      return withAmount({ zh: `因${zh}`, en }, some) || [];
    });
    const name = stationNames.find(({ key }) => key === stations[0]?.id)?.name;
    if (known.length === 0 && name)
      return [withAmount({ zh: name, en: `led by ${name}` }, stations.slice(0, 1))];
    return known.map(({ zh, en }, at) => ({ zh: at > 0 ? zh.replace(/^其中/, '') : zh, en }));
  }

  return (facts, language) => {
    const { paragraph, part, chart } = blocksIn(language);
    const rows = placesOf(facts);
    const base = terms.onPrevious;
    const describe = (movers: typeof places, named: ReportRow[]) =>
      movers.map((mover): Clause[] => {
        const row = named.find(({ key }) => key === mover.key);
        const amount = kwh(Math.abs(mover.wh) / 1000);
        const share = change(row?.onPrevious.energyKwh ?? null, { zh: '', en: '' });
        return [
          {
            zh: `${row?.name}${mover.wh < 0 ? '减少' : '增加'} ${amount.zh}`,
            en: `${row?.name} ${mover.wh < 0 ? 'lost' : 'gained'} ${amount.en}`,
          },
          share && { zh: share.zh, en: share.en.replace(/ (on|with) $/, '') },
          ...causesOf(mover),
        ];
      });
    const lead = (zh: string, en: string, [first, ...rest]: Clause[][]) =>
      first && base
        ? paragraph(
            [{ zh: `从${zh}充电量看，${base.against}`, en: `${en}, against ${base.en}` }, ...first],
            ...rest,
          )
        : [];
    const ends = (
      zh: string,
      en: string,
      figureOf: (row: ReportRow) => number | null,
    ): Clause[] => {
      const found = bestAndWorst(rows, figureOf);
      if (!found) return [];
      const [best, worst] = [found.best, found.worst].map((some) =>
        withFigures(some, (row) => percent(figureOf(row) ?? 0)),
      );
      return [
        { zh: `${zh}居前的是${best?.zh}`, en: `${en} was highest in ${best?.en}` },
        { zh: `居后的是${worst?.zh}`, en: `and lowest in ${worst?.en}` },
      ];
    };
    const blocks = [
      part(
        { zh: '地区比较', en: 'Best and worst' },
        paragraph(
          base
            ? ends(
                `${base.against}，充电量增速`,
                `growth on ${base.en}`,
                (row) => row.onPrevious.energyKwh,
              )
            : [],
          ends('时间利用率', 'time utilisation', (row) => row.timeUtilisation),
          ends('设备可用率', 'availability', (row) => row.availability),
        ),
        chart(
          by === 'city'
            ? { zh: '各市充电量', en: 'Energy by city' }
            : { zh: '各区县充电量', en: 'Energy by county' },
          {
            unit: kwhUnit,
            bars: rows.map(({ name, energyKwh }) => ({
              label: name,
              value: energyKwh === null ? null : Number(energyKwh),
            })),
          },
        ),
      ),
      part(
        { zh: '充电量增减及原因', en: 'The largest movers' },
        lead('各地区', 'By place', describe(places, rows)),
        lead('各运营商', 'By operator', describe(operators, facts.parts.operator)),
      ),
    ].flat();
    return blocks.length > 0
      ? [{ title: { zh: '主要变化', en: 'What changed' }[language], blocks }]
      : [];
  };
}
