import type { StatsContext } from '../../stats/index.ts';
import { readNoticeFigures } from '../../rectifications/index.ts';
import { count, percent, withFigures } from '../words.ts';
import { blocksIn, type Matter, type Wording } from './blocks.ts';

/** The notices that were issued in the period, as they stand now. */
export async function rectificationSection(
  context: StatsContext,
  { subject: { days, filters }, terms: { within } }: Matter,
): Promise<Wording> {
  if (!context.viewer.permissions.includes('rectification:read')) return () => [];
  const { groups, totals } = await readNoticeFigures({
    ...context,
    input: { ...filters, ...days, by: 'operator' },
  });
  const { issued, closed, onTime, open, overdue, relapses, medianDays } = totals;
  const lateGroups = groups.filter((group) => group.overdue > 0);
  const isEveryLateNamed = lateGroups.length <= 3;
  const late = (unit: string) =>
    withFigures(lateGroups.slice(0, 3), (group) => count(group.overdue) + unit);

  return (_facts, language) => {
    const { paragraph } = blocksIn(language);
    const blocks =
      issued === 0
        ? paragraph([{ zh: `${within.zh}未下发整改通知`, en: `No notice was issued ${within.en}` }])
        : paragraph(
            [
              {
                zh: `${within.zh}下发整改通知 ${count(issued)} 份`,
                en: `Notices issued ${within.en}: ${count(issued)}`,
              },
            ],
            [
              {
                zh: `截至成文时，已办结 ${count(closed)} 份`,
                en: `At the time of writing, ${count(closed)} are closed`,
              },
              closed > 0 && {
                zh: `其中按期办结 ${count(onTime)} 份（占 ${percent(onTime / closed)}）`,
                en: `${percent(onTime / closed)} of them on time`,
              },
              medianDays !== null && {
                zh: `整改用时中位数 ${medianDays} 天`,
                en: `in a median of ${medianDays} days`,
              },
            ],
            [
              open > 0 && { zh: `尚未办结 ${count(open)} 份`, en: `${count(open)} are open` },
              overdue > 0 && {
                zh: `其中逾期 ${count(overdue)} 份`,
                en: `of which ${count(overdue)} are overdue`,
              },
              overdue > 0 && {
                zh: `${isEveryLateNamed ? '' : '主要'}涉及${late('份').zh}`,
                en: `${isEveryLateNamed ? 'all' : 'most'} at ${late('').en}`,
              },
            ],
            [
              relapses > 0 && {
                zh: `办结后再次出现同类问题的有 ${count(relapses)} 份`,
                en: `Relapses: ${count(relapses)}`,
              },
            ],
          );
    return [
      {
        title: { zh: '监督整改', en: 'Rectification' }[language],
        needs: 'rectification:read',
        blocks,
      },
    ];
  };
}
