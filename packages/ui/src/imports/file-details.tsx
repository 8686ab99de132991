import '@mantine/core/styles/Accordion.css';
import type { ImportDetail } from '@evcs/contract/imports';
import { labels } from '@evcs/contract/labels';
import { useLingui } from '@lingui/react/macro';
import { Accordion, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Card } from '../card/card.tsx';
import { LocalTable } from '../table/local-table.tsx';
import { formatNumber } from '../values/format.ts';
import { StatusBadge } from '../values/status-badge.tsx';
import { numbered, rowKey } from './numbered.ts';

/** What became of the parts of a file that are not records. It is folded, but for totals that disagree. */
export function FileDetails({
  record,
}: {
  record: Pick<ImportDetail, 'fileTotals' | 'leftOutRows' | 'columns'>;
}) {
  const { t } = useLingui();
  const { fileTotals, leftOutRows, columns } = record;
  if (fileTotals.length + leftOutRows.length + columns.length === 0) return null;
  const agrees = fileTotals.every((total) => total.agrees);
  const figures = fileTotals.flatMap(({ figures: own, ...total }) =>
    own.map(({ label, ...figure }) => ({ ...total, ...figure, figure: label })),
  );
  const hasSheets = [...fileTotals, ...leftOutRows].some(({ sheet }) => sheet);
  const read = columns.filter(({ field }) => field).length;
  const unread = columns.length - read;
  const rows = formatNumber(leftOutRows.length);
  const titles = {
    totals: t`The file's own totals`,
    rows: t`Totals and notes that are not imported`,
    columns: t`What became of each column`,
  };
  const agreement = (isSame: boolean) => (
    <StatusBadge tone={isSame ? 'success' : 'warning'}>
      {isSame ? t`They agree` : t`They differ`}
    </StatusBadge>
  );
  const fold = (name: keyof typeof titles, note: ReactNode, table: ReactNode) => (
    <Accordion.Item value={name}>
      <Accordion.Control>
        <Group gap="0 12px">
          <Text fw={600}>{titles[name]}</Text>
          <Text component="div" c="dimmed">
            {note}
          </Text>
        </Group>
      </Accordion.Control>
      <Accordion.Panel>{table}</Accordion.Panel>
    </Accordion.Item>
  );

  return (
    <Card flush>
      <Accordion
        multiple
        defaultValue={agrees ? [] : ['totals']}
        mb={-1}
        styles={{ content: { padding: 0 }, item: { borderColor: 'var(--evcs-border)' } }}
      >
        {fileTotals.length > 0 &&
          fold(
            'totals',
            agreement(agrees),
            <LocalTable
              title={t`The file's totals beside ours`}
              rows={numbered(figures)}
              rowKey={rowKey}
              columns={(column) => [
                ...(hasSheets ? [column.text('sheet', t`Sheet`)] : []),
                column.number('line', t`Line`),
                column.text('label', t`Total row`, { maxWidth: 240 }),
                column.text('figure', t`What is summed`),
                column.number('stated', t`The file says`),
                column.number('ours', t`Its rows add up to`),
                column.custom('result', labels.result, (figure) =>
                  agreement(figure.agrees || figure.stated === figure.ours),
                ),
              ]}
            />,
          )}
        {leftOutRows.length > 0 &&
          fold(
            'rows',
            leftOutRows.length === 1 ? t`1 row` : t`${rows} rows`,
            <LocalTable
              title={titles.rows}
              rows={numbered(leftOutRows)}
              rowKey={rowKey}
              columns={(column) => [
                ...(hasSheets ? [column.text('sheet', t`Sheet`)] : []),
                column.number('line', t`Line`),
                column.custom('kind', t`Kind`, ({ kind }) =>
                  kind === 'total' ? t`Total row` : t`Note or signature`,
                ),
                column.text('text', t`What the row says`, { maxWidth: 640 }),
              ]}
            />,
          )}
        {columns.length > 0 &&
          fold(
            'columns',
            unread ? t`${read} read, ${unread} left out` : t`All are read`,
            <LocalTable
              title={titles.columns}
              rows={numbered(columns)}
              rowKey={rowKey}
              columns={(column) => [
                column.custom(
                  'header',
                  t`Header`,
                  ({ header, index }) => header || `#${index + 1}`,
                  {
                    maxWidth: 320,
                  },
                ),
                column.custom('import', t`Import as`, ({ field, outcome }) =>
                  field ? outcome : <Text inherit c="dimmed">{t`Left out: ${outcome}`}</Text>,
                ),
              ]}
            />,
          )}
      </Accordion>
    </Card>
  );
}
