import { schemeLabels } from '@evcs/contract/assessment-schemes';
import { type Appeal, assessmentLabels as names, listAppeals } from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import { appealStatusLabels, indicatorLabels } from '@evcs/domain/assessments';
import { optionsOf } from '@evcs/domain/text';
import {
  type ColumnBuilders,
  filter,
  LabelBadge,
  ListPage,
  RecordLink,
  RelatedList,
  textOf,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Standing } from './assessment/station-scores.tsx';

function useAppealList() {
  const { t } = useLingui();
  return {
    endpoint: listAppeals,
    title: textOf(names.appeal),
    filters: [
      filter.search(labels.station),
      filter.select('status', labels.status, optionsOf(appealStatusLabels)),
      ...filter.where(),
    ],
    columns: (column: ColumnBuilders<Appeal>) => [
      column.custom(
        'station',
        labels.station,
        ({ score, station }) => (
          <RecordLink kind="score" id={score}>
            {station.name}
          </RecordLink>
        ),
        { maxWidth: 240 },
      ),
      column.custom('indicator', schemeLabels.indicator, ({ indicator }) =>
        textOf(indicatorLabels[indicator]),
      ),
      column.custom('status', labels.status, ({ status }) => (
        <LabelBadge {...appealStatusLabels[status]} />
      )),
      column.text('text', names.grounds, { maxWidth: 260 }),
      column.custom('after', names.after, ({ after }) => after && <Standing {...after} />),
      column.operator(),
      column.record('assessment', names.assessment, 'assessment'),
      column.time('filedAt', names.filedAt),
    ],
    emptyHint: t`While a result is on public notice, an operator can appeal on a station's score page.`,
  };
}

export const AppealList = () => <ListPage {...useAppealList()} />;

export const RelatedAppeals = ({ assessment }: { assessment: string }) => (
  <RelatedList {...useAppealList()} fixed={{ assessment }} />
);
