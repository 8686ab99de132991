import { getLoad, loadLabels } from '@evcs/contract/load';
import { addMonths } from '@evcs/domain/time';
import {
  Card,
  EmptyState,
  ExportButton,
  KeyFigures,
  LoadingState,
  TrendChart,
  useCheckedQuery,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { maxBy, minBy } from 'es-toolkit/array';
import { QuestionPage, useQuestion } from '../question.tsx';
import { LoadCalendar } from './load-calendar.tsx';

const threeMonths = (lastDay: string) => addMonths(`${lastDay.slice(0, 7)}-01`, -2);
const clock = (hour: number) => `${String(hour).padStart(2, '0')}:00`;
const span = (at: { hour: number } | undefined) =>
  at && `${clock(at.hour)} – ${clock(at.hour + 1)}`;
const kw = { unit: 'kW', places: 1 };

/** When the load is highest: by hour of day, on working days and others, and day by day. */
export function LoadPage() {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const question = useQuestion(threeMonths);
  const result = useCheckedQuery(getLoad, question.query);
  const load = result.isStale ? undefined : result.data;
  const hours = load?.items.filter(({ meanKw }) => meanKw !== null) ?? [];
  const peak = maxBy(hours, ({ meanKw }) => Number(meanKw));
  const trough = minBy(hours, ({ meanKw }) => Number(meanKw));
  const busiest = maxBy(
    load?.days.filter(({ energyKwh }) => Number(energyKwh)) ?? [],
    ({ energyKwh }) => Number(energyKwh),
  );
  const dayHref = (day: string) => linkTo('load', { ...question.query, from: day, to: day });
  const hint = t`Each order's energy is spread evenly over its time. A mean is energy ÷ the hours that the records cover.`;
  const kinds = (['workingDays', 'otherDays'] as const).filter(
    (kind) => load?.totals[kind].meanKw !== null,
  );
  const title = t`Mean load by hour of day`;

  return (
    <QuestionPage
      question={question}
      result={result}
      tools={<ExportButton path={getLoad.path} input={load && result.input} />}
    >
      <KeyFigures
        loading={!load}
        figures={[
          { label: t`Highest hour`, value: peak?.meanKw, ...kw, note: span(peak), hint },
          { label: t`Lowest hour`, value: trough?.meanKw, ...kw, note: span(trough) },
          { label: t`Mean on working days`, value: load?.totals.workingDays.meanKw, ...kw },
          {
            label: t`Mean on other days`,
            value: load?.totals.otherDays.meanKw,
            ...kw,
            hint: t`Weekends and public holidays, without make-up working days.`,
          },
          {
            label: t`Busiest day`,
            value: busiest?.energyKwh,
            unit: 'kWh',
            note: [busiest?.day, busiest?.holiday].join(' ').trim(),
            href: busiest && dayHref(busiest.day),
          },
          {
            label: t`Energy drawn`,
            value: load?.totals.energyKwh,
            unit: 'kWh',
            hint: t`An order that crosses the start or the end of the range counts with its part inside it.`,
          },
        ]}
      />
      {load?.totals.meanKw === null ? (
        <Card>
          <EmptyState title={t`No energy is known for this range`} />
        </Card>
      ) : (
        <>
          <Card title={title}>
            {load ? (
              <TrendChart
                title={title}
                periods={load.items.map(({ hour }) => clock(hour))}
                series={kinds.map((kind) => ({
                  label: text(loadLabels[kind]),
                  kind: 'line',
                  ...kw,
                  values: load.items.map((item) => item[kind].meanKw),
                }))}
              />
            ) : (
              <LoadingState />
            )}
          </Card>
          <Card
            title={t`Energy by day`}
            note="kWh"
            actions={
              <ExportButton path={getLoad.path} input={load && { ...result.input, rows: 'days' }} />
            }
          >
            {load ? <LoadCalendar days={load.days} hrefOf={dayHref} /> : <LoadingState />}
          </Card>
        </>
      )}
    </QuestionPage>
  );
}
