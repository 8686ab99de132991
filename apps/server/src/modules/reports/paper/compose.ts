import { type Report, reportLabels, type Written } from '@evcs/contract/reports';
import { daysOfReport, kindOfReport } from '@evcs/domain/reports';
import type { Language } from '@evcs/domain/text';
import type { Viewer } from '../../../platform/viewer.ts';
import type { StatsContext } from '../../stats/index.ts';
import { type Facts, presentFigures } from '../present.ts';
import type { Section } from '../tables.ts';
import type { Matter, Wording } from './blocks.ts';
import { changesSection } from './changes.ts';
import { holidaySections } from './holiday.ts';
import { appendix, opening } from './overview.ts';
import { priceAndLoadSection } from './price-and-load.ts';
import { rectificationSection } from './rectification.ts';
import { targetsSection } from './targets.ts';

const toBeWritten = { zh: '（此处由报告人撰写。）', en: '(To be written.)' };
const kinds = ['operator', 'stationType', 'siteKind', 'equipmentType'] as const;

/** An issued report leaves out a section that nobody wrote. */
const writtenSections = (draft: Written | null, toIssue: boolean, language: Language): Section[] =>
  (['problems', 'nextSteps'] as const).flatMap((name) => {
    const lines = (draft?.[name] ?? '')
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter(Boolean);
    if (lines.length === 0 && toIssue) return [];
    const blocks = (lines.length > 0 ? lines : [toBeWritten[language]]).map((text) => ({
      kind: 'paragraph' as const,
      text,
    }));
    return { title: reportLabels[name][language], blocks };
  });

/** Reads what each section needs, and words the whole in both languages. */
export async function composePaper(
  context: StatsContext,
  { draft, toIssue, ...matter }: Matter & { draft: Written | null; toIssue: boolean },
): Promise<Record<Language, Section[]>> {
  const { subject, figures, terms } = matter;
  const isHoliday = kindOfReport(subject.period) === 'holiday';
  const wordings: Wording[] = [];
  for (const read of isHoliday
    ? [holidaySections, priceAndLoadSection]
    : [targetsSection, changesSection, priceAndLoadSection, rectificationSection])
    wordings.push(await read(context, matter));

  function inLanguage(language: Language): Section[] {
    const facts = presentFigures(figures, terms, language);
    return [
      ...(isHoliday ? [] : [opening(facts, subject.days, language)]),
      ...wordings.flatMap((word) => word(facts, language)),
      ...writtenSections(draft, toIssue, language),
      ...appendix(facts, isHoliday ? ['operator', 'siteKind'] : kinds, language),
    ];
  }
  return { zh: inLanguage('zh'), en: inLanguage('en') };
}

/** What a report that was issued without a paper showed: its summary, its trend and its tables. */
export const plainPaper = (facts: Facts, language: Language): Section[] => [
  opening(facts, daysOfReport(facts.month), language),
  ...appendix(facts, [...kinds, 'county'], language),
];

const numerals = '一二三四五六七八九十';

/** Numbers the headings, tables and charts of the sections that this reader may see. */
export function numbered(
  sections: Section[],
  { permissions, language }: Viewer,
): Report['sections'] {
  const counts = { table: 0, chart: 0 };
  const names = { table: { zh: '表', en: 'Table ' }, chart: { zh: '图', en: 'Chart ' } };
  return sections
    .filter(({ needs }) => !needs || permissions.includes(needs))
    .map(({ title, isAppendix = false, blocks }, at) => {
      let parts = 0;
      return {
        heading: isAppendix
          ? title
          : { zh: `${numerals[at]}、${title}`, en: `${at + 1}. ${title}` }[language],
        isAppendix,
        blocks: blocks.map((block) => {
          if ('title' in block)
            return {
              ...block,
              title: `${names[block.kind][language]}${++counts[block.kind]} ${block.title}`,
            };
          if (block.kind !== 'subheading') return block;
          parts++;
          return {
            ...block,
            text: {
              zh: `（${numerals[parts - 1]}）${block.text}`,
              en: `${at + 1}.${parts} ${block.text}`,
            }[language],
          };
        }),
      };
    });
}
