/** What the sections of a report are made of. */
import type { ReportBlock, ReportRow, ReportTable } from '@evcs/contract/reports';
import { isDividedCity } from '@evcs/domain/regions';
import { reportCellKinds } from '@evcs/domain/reports';
import type { Language, Text } from '@evcs/domain/text';
import type { Sheet } from '../../../platform/export/sheet.ts';
import { unknownKey } from '../../stats/index.ts';
import type { Facts } from '../present.ts';
import type { ReportSubject } from '../subject.ts';
import type { ReportFigures, Section } from '../tables.ts';
import { type Clause, prose, type Terms } from '../words.ts';
import { type Chart, drawChart } from './chart.ts';

/** What every section is told. */
export interface Matter {
  subject: ReportSubject;
  figures: ReportFigures;
  terms: Terms;
}

/** A section whose figures have been read, ready to be worded in either language. */
export type Wording = (facts: Facts, language: Language) => Section[];

/** An official paper has no space between a Chinese character and a digit. */
export const closeUp = (text: string): string =>
  text.replaceAll(/(?<=\p{sc=Han}) (?=-?\d)|(?<=[\d%]) (?=\p{sc=Han})/gu, '');

/** Each gives a list, which is empty if there is nothing to say. */
export const blocksIn = (language: Language) => ({
  paragraph: (...sentences: Clause[][]): ReportBlock[] => {
    const text = prose(sentences, language);
    return text ? [{ kind: 'paragraph', text: language === 'zh' ? closeUp(text) : text }] : [];
  },
  note: (text: Text): ReportBlock[] => [{ kind: 'note', text: text[language] }],
  part: (title: Text, ...blocks: ReportBlock[][]): ReportBlock[] =>
    blocks.flat().length > 0
      ? [{ kind: 'subheading', text: title[language] }, ...blocks.flat()]
      : [],
  chart: (title: Text, chart: Chart): ReportBlock[] =>
    chart.bars.filter(({ value }) => value).length > 1
      ? [{ kind: 'chart', title: title[language], svg: drawChart(chart, language) }]
      : [],
  table: <Item>(
    { title, columns }: Sheet<Item>,
    items: readonly Item[],
    options: Pick<ReportTable, 'endsInTotal' | 'shown'> = {},
  ): ReportBlock[] => {
    if (items.length === 0) return [];
    return [
      {
        kind: 'table',
        title: title[language],
        columns: columns.map(({ header, kind }) => ({
          header: header[language],
          kind: reportCellKinds.find((each) => each === kind) ?? 'text',
        })),
        rows: items.map((item) => columns.map(({ cell }) => cell(item, language))),
        ...options,
      },
    ];
  },
});

/** A report is divided by city, and that of one city by county. */
export const placeGrouping = ({ parts }: Pick<Facts, 'parts'>): 'city' | 'county' =>
  parts.city.filter(({ key }) => key !== unknownKey).length === 1 ? 'county' : 'city';

/** Without the rows for what has no known place. */
export function placesOf(facts: Pick<Facts, 'parts'>): ReportRow[] {
  const by = placeGrouping(facts);
  return facts.parts[by].filter(
    ({ key }) => key !== unknownKey && !(by === 'county' && isDividedCity(key)),
  );
}

/** Up to three from each end, and none from both. Those whose figure is unknown are not ranked. */
export function bestAndWorst<Item>(
  items: readonly Item[],
  figureOf: (item: Item) => number | null,
) {
  const ranked = items
    .filter((item) => figureOf(item) !== null)
    .toSorted((a, b) => Number(figureOf(b)) - Number(figureOf(a)));
  const each = Math.min(3, Math.floor(ranked.length / 2));
  const [first, last] = [ranked[0], ranked.at(-1)];
  if (!first || !last || figureOf(first) === figureOf(last)) return undefined;
  return { best: ranked.slice(0, each), worst: ranked.toReversed().slice(0, each) };
}
