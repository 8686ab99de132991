import type { BillFigures } from '@evcs/contract/orders';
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
    [t`Station`, (bill) => bill.stationName ?? own.stationName ?? '—'],
    [t`Connector id`, (bill) => bill.connectorId ?? '—'],
    [t`Start time`, (bill) => formatTime(bill.startTime)],
    [t`End time`, (bill) => formatTime(bill.endTime)],
    [withUnit(t`Energy`, 'kWh'), (bill) => formatNumber(bill.energyKwh)],
    [withUnit(t`Electricity fee`, yuan), (bill) => formatNumber(bill.electricityFee)],
    [withUnit(t`Service fee`, yuan), (bill) => formatNumber(bill.serviceFee)],
    [withUnit(t`Total amount`, yuan), (bill) => formatNumber(bill.totalAmount)],
    [
      t`Stop reason`,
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
