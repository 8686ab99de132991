import { labels } from '@evcs/contract/labels';
import type { Report } from '@evcs/contract/reports';
import { statsLabels } from '@evcs/contract/stats';
import { formatDateTime } from '@evcs/domain/time';
import { formatNumber, KeyFigures, TrendChart, useCities, useText, withUnit, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { availabilityFigure, keyFigures } from '../key-figures.ts';
import { Mix } from '../mix.tsx';
import { PaperTable, PartTable } from './paper-table.tsx';
import classes from './paper.module.css';
import { ComparisonNotes } from '../comparison-notes.tsx';

/** A hidden tab's refs are detached, so only the paper on screen takes over the printer. */
function markShown(paper: HTMLElement) {
  paper.toggleAttribute('data-printed', true);
  return () => paper.removeAttribute('data-printed');
}

const Part = ({
  title,
  long,
  children,
}: {
  title: string;
  long?: boolean;
  children: ReactNode;
}) => (
  <section data-long={long}>
    <h3>{title}</h3>
    {children}
  </section>
);

/** The report as a document, as wide on screen as on A4. */
export function Paper({ report }: { report: Report }) {
  const { t } = useLingui();
  const text = useText();
  const { totals, parts, trend, issued, incomplete } = report;
  const figures = keyFigures(totals);
  const time = formatDateTime(new Date(report.asOf)).slice(0, 16);
  const name = issued?.issuedBy ?? '';
  const trendTitle = t`Charging trend`;
  const cities = useCities() ?? [];
  const counties = parts.county
    .toSorted((a, b) => a.key.localeCompare(b.key))
    .map((row) => {
      const city = cities.find((one) => one.counties.some(({ code }) => code === row.key));
      return city && city.code !== row.key ? { ...row, name: `${city.name} · ${row.name}` } : row;
    });
  const isOneCity = parts.city.length === 1;

  return (
    <article ref={markShown} className={classes.paper}>
      <hgroup>
        <h2>{report.title}</h2>
        <p>
          {issued ? t`Issued by ${name}, ${time}` : t`As of ${time}`}
          {report.isRunning && ` · ${t`The month is not over`}`}
        </p>
      </hgroup>
      {issued && <Drift drift={issued.drift} />}
      <Part title={t`Summary`}>
        {report.summary.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <div className={classes.figures}>
          <KeyFigures
            figures={[
              ...figures.built,
              figures.energy,
              figures.orders,
              figures.total,
              figures.hours,
              figures.timeUtilisation,
              figures.powerUtilisation,
              figures.averagePower,
              availabilityFigure(totals),
            ]}
          />
        </div>
        <div className={classes.bases}>
          <ComparisonNotes of={report} />
        </div>
      </Part>
      <Part title={trendTitle}>
        <TrendChart
          title={trendTitle}
          periods={trend.map(({ period }) => period)}
          series={[
            { ...figures.energy, kind: 'bar', values: trend.map(({ energyKwh }) => energyKwh) },
            { ...figures.orders, kind: 'line', values: trend.map(({ orders }) => orders) },
          ]}
        />
      </Part>
      <Part title={isOneCity ? t`By county` : t`By city`}>
        <PartTable
          label={isOneCity ? text(labels.county) : text(labels.city)}
          rows={isOneCity ? parts.county : parts.city}
          totals={totals}
        />
      </Part>
      <Part title={t`By operator`}>
        <PartTable label={text(labels.operator)} rows={parts.operator} totals={totals} />
      </Part>
      <Part title={t`By kind`} long>
        <div className={classes.mix}>
          <Mix parts={parts} />
        </div>
        <PartTable
          label={text(labels.dcOrAc)}
          rows={parts.equipmentType}
          totals={totals}
          ofStations={false}
        />
        <PartTable label={text(labels.stationType)} rows={parts.stationType} totals={totals} />
        <PartTable label={text(labels.siteKind)} rows={parts.siteKind} totals={totals} />
      </Part>
      <Part title={t`Data completeness`}>
        {incomplete.length === 0 && <p>{t`No gaps were found in any operator's data.`}</p>}
        <ul>
          {incomplete.map((operator) => (
            <li key={operator.key}>
              <b>{operator.name}</b> {operator.gaps.join(' · ')}
            </li>
          ))}
        </ul>
      </Part>
      {!isOneCity && (
        <Part title={t`By county`} long>
          <PartTable label={text(labels.county)} rows={counties} totals={totals} />
        </Part>
      )}
      <Part title={t`Formulas`}>
        <ol>
          {report.formulas.map((formula) => (
            <li key={formula}>{formula}</li>
          ))}
        </ol>
      </Part>
    </article>
  );
}

const signed = (amount: string | number) =>
  `${Number(amount) > 0 ? '+' : ''}${formatNumber(amount)}`;

function Drift({ drift }: Pick<NonNullable<Report['issued']>, 'drift'>) {
  const { t } = useLingui();
  const text = useText();
  if (drift.length === 0) {
    return (
      <p
        className={classes.drift}
        data-tone="success"
      >{t`No bill has changed these figures since the report was issued.`}</p>
    );
  }
  return (
    <div className={classes.drift} data-tone="warning">
      {t`Bills that came, were corrected or were refunded since have changed the month as follows. The report below is as it was issued.`}
      <PaperTable
        title={t`Changes since issue`}
        endsInTotal
        headers={[
          text(labels.city),
          t`Booked orders`,
          withUnit(text(labels.energy), 'kWh'),
          withUnit(text(labels.total), yuan),
          withUnit(text(statsLabels.refunds), yuan),
        ]}
        rows={drift.map((row) => [
          row.name,
          ...[row.orders, row.energyKwh, row.totalAmount, row.refundAmount].map(signed),
        ])}
      />
    </div>
  );
}
