import { labels } from '@evcs/contract/labels';
import type { Report } from '@evcs/contract/reports';
import { statsLabels } from '@evcs/contract/stats';
import {
  Card,
  formatNumber,
  LocalTable,
  Notice,
  PageLink,
  useText,
  withUnit,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const signed = (amount: string | number) =>
  `${Number(amount) > 0 ? '+' : ''}${formatNumber(amount)}`;

/** What has happened to a report and its figures since it was issued. None of it is in the paper. */
export function SinceIssue({
  issued: { drift, replacedBy },
}: {
  issued: NonNullable<Report['issued']>;
}) {
  const { t } = useLingui();
  const text = useText();
  const title = t`Changes since issue`;
  const headers = {
    orders: text(statsLabels.orderCount),
    energyKwh: withUnit(text(labels.energy), 'kWh'),
    totalAmount: withUnit(text(labels.total), yuan),
    refundAmount: withUnit(text(statsLabels.refunds), yuan),
  };
  return (
    <>
      {replacedBy && (
        <Notice tone="warning">
          {t`This report has been replaced.`}{' '}
          <PageLink to="report" query={{ issue: replacedBy }}>{t`Open the later one`}</PageLink>
        </Notice>
      )}
      {drift.length === 0 ? (
        <Notice tone="success">{t`No bill has changed these figures since the report was issued.`}</Notice>
      ) : (
        <Card title={title} note={t`Late, corrected and refunded bills`} flush>
          <LocalTable
            title={title}
            rows={drift.slice(0, -1)}
            totals={drift.at(-1)}
            rowKey={({ key }) => key}
            columns={(column) => [
              column.text('name', labels.city),
              ...(['orders', 'energyKwh', 'totalAmount', 'refundAmount'] as const).map((key) =>
                column.custom(key, headers[key], (row) => signed(row[key]), { align: 'right' }),
              ),
            ]}
          />
        </Card>
      )}
    </>
  );
}
