import { queryFor } from '@evcs/api-client';
import {
  type AssessmentDetail,
  assessmentLabels as names,
  getAssessment,
  getAssessmentSummary,
  getPublicList,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import { gradeLimitLabels, grades } from '@evcs/domain/assessments';
import {
  DetailPage,
  formatNumber,
  LoadingState,
  QueryFailure,
  RecordLink,
  usePage,
  useText,
} from '@evcs/ui';
import { Paper, PaperTable, useLongDate } from '@evcs/ui/paper';
import { useLingui } from '@lingui/react/macro';
import { Button, Select } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

export function PublicList() {
  const { t } = useLingui();
  const text = useText();
  const { id = '' } = usePage().query;
  const [cityCode, setCity] = useState<string>();
  const cities =
    useQuery({ ...queryFor(getAssessmentSummary, { id }), enabled: id !== '' }).data?.cities ?? [];
  return (
    <DetailPage
      endpoint={getAssessment}
      name={({ name }) => t`Print ${name}`}
      subtitle={() => (
        <RecordLink kind="assessment" id={id}>{t`Back to the assessment`}</RecordLink>
      )}
      actions={() => (
        <>
          {cities.length > 1 && (
            <Select
              aria-label={text(labels.city)}
              placeholder={t`All cities`}
              data={cities
                .filter((city) => city.id)
                .map((city) => ({ value: city.id, label: city.name }))}
              value={cityCode ?? null}
              onChange={(code) => setCity(code ?? undefined)}
            />
          )}
          <Button onClick={() => window.print()}>{t`Print`}</Button>
        </>
      )}
    >
      {(assessment) => <ListPaper assessment={assessment} cityCode={cityCode} />}
    </DetailPage>
  );
}

function ListPaper({
  assessment,
  cityCode,
}: {
  assessment: AssessmentDetail;
  cityCode: string | undefined;
}) {
  const { t } = useLingui();
  const [text, longDate] = [useText(), useLongDate()];
  const { id, name, status, rules, appealUntil } = assessment;
  const list = useQuery(queryFor(getPublicList, { id, cityCode }));
  const summary = useQuery(queryFor(getAssessmentSummary, { id })).data;
  if (list.error) return <QueryFailure error={list.error} onRetry={() => void list.refetch()} />;
  if (!list.data || !summary) return <LoadingState />;

  const stations = list.data;
  const [a, b, c, d] = grades.map(
    (wanted) => stations.filter(({ grade }) => grade === wanted).length,
  );
  const [from, to, until] = [assessment.from, assessment.to, appealUntil].map(
    (day) => day && longDate(day),
  );
  const [all, { A, B, C }] = [formatNumber(stations.length), rules.grades];
  const titles: Partial<Record<typeof status, string>> = {
    published: t`${name}: result on public notice`,
    final: t`${name}: final result`,
  };
  const dated = assessment.finalisedAt ?? assessment.publishedAt;
  return (
    <Paper>
      <h2>
        {titles[status] ?? (
          <>
            {name}
            <br />
            {t`(Trial, not for publication)`}
          </>
        )}
      </h2>
      <p>{t`From ${from} to ${to}, ${all} public charging stations were assessed: ${a} are graded A, ${b} B, ${c} C and ${d} D. Out of 100, grade A begins at ${A}, B at ${B} and C at ${C}.`}</p>
      {status === 'published' && (
        <p>{t`An operator that disagrees may appeal in its window until ${until}.`}</p>
      )}
      {!cityCode && (
        <>
          <h3>{t`Ranking of operators`}</h3>
          <PaperTable
            headers={[names.rank, labels.operator, names.scored, names.score].map((label) =>
              text(label),
            )}
            figures={[0, 2, 3]}
            rows={summary.operators.map((each) => [
              each.rank,
              each.name,
              each.stations,
              formatNumber(each.score, 1),
            ])}
          />
        </>
      )}
      {[...Map.groupBy(stations, ({ cityName }) => cityName)].map(([city, own]) => (
        <section key={city}>
          <h3>{city ?? t`No city`}</h3>
          <PaperTable
            headers={[
              t`No.`,
              ...[labels.station, labels.operator, names.score, names.grade, names.remark].map(
                (label) => text(label),
              ),
            ]}
            figures={[0, 3, 4]}
            rows={own.map((each, index) => {
              const limit = each.limitedBy ?? (each.isFileOnly ? 'files' : null);
              return [
                index + 1,
                each.name,
                each.operatorName,
                formatNumber(each.score, 1),
                each.grade,
                limit && text(gradeLimitLabels[limit]),
              ];
            })}
          />
        </section>
      ))}
      {dated && (
        <footer>
          <p>{longDate(dated)}</p>
        </footer>
      )}
    </Paper>
  );
}
