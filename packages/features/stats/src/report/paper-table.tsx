import { labels } from '@evcs/contract/labels';
import type { ReportRow } from '@evcs/contract/reports';
import { statsLabels } from '@evcs/contract/stats';
import { formatNumber, formatPercent, useText, withUnit } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Change } from '../change.tsx';
import classes from './paper.module.css';

interface PaperTableProps {
  title: string;
  headers: string[];
  /** The first cell of each row is the row's name. */
  rows: ReactNode[][];
  endsInTotal?: boolean;
}

/** A whole table, with no paging or scrolling to get in the way of print. */
export const PaperTable = ({ title, headers, rows, endsInTotal }: PaperTableProps) => (
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
  <div className={classes.table} role="region" aria-label={title} tabIndex={0}>
    <table data-total={endsInTotal}>
      <thead>
        <tr>
          {headers.map((header) => (
            <th key={header}>{header}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, at) => (
          <tr key={at}>
            {headers.map((header, index) => (
              <td key={header}>{cells[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

interface PartTableProps {
  label: string;
  rows: ReportRow[];
  totals: Omit<ReportRow, 'key' | 'name'>;
  /**
   * False for kinds of equipment, which share stations and so have no station count and no
   * availability.
   */
  ofStations?: boolean;
}

export function PartTable({ label, rows, totals, ofStations = true }: PartTableProps) {
  const { t } = useLingui();
  const text = useText();
  type Column = [string, (row: Omit<ReportRow, 'key'>) => ReactNode];
  const ifOfStations = (column: Column) => (ofStations ? [column] : []);
  const columns: Column[] = [
    [label, (row) => row.name],
    ...ifOfStations([text(labels.stations), (row) => formatNumber(row.stations)]),
    [text(labels.piles), (row) => formatNumber(row.piles)],
    [withUnit(text(labels.ratedPowerSum), 'kW'), (row) => formatNumber(row.ratedKw)],
    [
      withUnit(text(labels.energy), 'kWh'),
      (row) => formatNumber(row.energyKwh && Number(row.energyKwh)),
    ],
    [
      t`vs previous`,
      (row) => <Change value={row.onPrevious.energyKwh} base={row.onPrevious.base} />,
    ],
    [
      t`Year on year`,
      (row) => <Change value={row.onYearBefore.energyKwh} base={row.onYearBefore.base} />,
    ],
    [withUnit(text(statsLabels.averagePower), 'kW'), (row) => formatNumber(row.averageKw, 1)],
    [text(statsLabels.timeUtilisation), (row) => formatPercent(row.timeUtilisation)],
    ...ifOfStations([text(statsLabels.availability), (row) => formatPercent(row.availability)]),
  ];
  return (
    <PaperTable
      title={label}
      endsInTotal
      headers={columns.map(([header]) => header)}
      rows={[...rows, { ...totals, name: t`Total` }].map((row) =>
        columns.map(([, cell]) => cell(row)),
      )}
    />
  );
}
