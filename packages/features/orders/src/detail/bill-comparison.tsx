import { labels } from '@evcs/contract/labels';
import { type BillFigures, orderLabels } from '@evcs/contract/orders';
import { stopReason } from '@evcs/domain/enums';
import { formatNumber, formatTime, StatusBadge, useText, withUnit, yuan } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import classes from './bill-comparison.module.css';

type Bill = BillFigures & { stationName: string | null };

interface BillComparisonProps {
  own: Bill;
  other: Bill;
  otherTitle: string;
}

export function BillComparison({ own, other, otherTitle }: BillComparisonProps) {
  const { t } = useLingui();
  const text = useText();
  const rows: [string, (bill: Bill) => string][] = [
    // A bill need not name its station, since its connector does.
    [text(labels.station), (bill) => bill.stationName ?? own.stationName ?? '—'],
    [text(labels.connectorId), (bill) => bill.connectorId ?? '—'],
    [text(labels.startTime), (bill) => formatTime(bill.startTime)],
    [text(labels.endTime), (bill) => formatTime(bill.endTime)],
    [withUnit(text(labels.energy), 'kWh'), (bill) => formatNumber(bill.energyKwh)],
    [withUnit(text(labels.electricityFee), yuan), (bill) => formatNumber(bill.electricityFee)],
    [withUnit(text(labels.serviceFee), yuan), (bill) => formatNumber(bill.serviceFee)],
    [withUnit(text(labels.total), yuan), (bill) => formatNumber(bill.totalAmount)],
    [
      text(orderLabels.stopReason),
      ({ stopReason: code }) => (code === null ? '—' : text(stopReason.label(code))),
    ],
  ];
  return (
    <table className={classes.table} aria-label={otherTitle}>
      <thead>
        <tr>
          <th scope="col">{t`Bill item`}</th>
          <th scope="col">{t`The order as it stands`}</th>
          <th scope="col">{otherTitle}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, show]) => {
          const differs = show(own) !== show(other);
          return (
            <tr key={label} data-differs={differs || undefined}>
              <th scope="row">{label}</th>
              <td>{show(own)}</td>
              <td>
                {show(other)} {differs && <StatusBadge tone="warning">{t`Differs`}</StatusBadge>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
