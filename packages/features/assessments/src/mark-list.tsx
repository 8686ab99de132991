import { useAccess } from '@evcs/access';
import {
  assessmentLabels as names,
  type InspectionMark,
  listMarks,
  marksImport,
  removeMark,
  saveMark,
} from '@evcs/contract/assessments';
import { labels } from '@evcs/contract/labels';
import { assessedPeriodName } from '@evcs/domain/assessments';
import {
  ConfirmDialog,
  field,
  filter,
  FormDialog,
  ListPage,
  useDialog,
  usePage,
  useText,
} from '@evcs/ui';
import { TableImportDialog } from '@evcs/ui/imports';
import { useLingui } from '@lingui/react/macro';
import { Button, Input, Select } from '@mantine/core';
import { useState } from 'react';
import { usePeriods } from './use-periods.ts';

export function MarkList() {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const { periods, lastQuarter } = usePeriods();
  const { period = lastQuarter } = usePage().query;
  const enter = t`Enter a mark`;

  const form = (row?: InspectionMark) => (
    <FormDialog
      endpoint={saveMark}
      title={row?.station.name ?? enter}
      values={row ? { period: row.period, station: row.station.id, mark: row.mark } : { period }}
      fields={[
        ...(row
          ? []
          : [
              field.select('period', names.period, periods),
              field.custom('station', labels.station, null, ({ label, value, error, onChange }) => (
                <Input.Wrapper label={label} labelElement="div" withAsterisk error={error}>
                  {filter.station().render({
                    label,
                    query: { station: value ?? '' },
                    onChange: ({ station }) => onChange(station),
                  })}
                </Input.Wrapper>
              )),
            ]),
        field.number('mark', names.mark, {
          description: t`From 0 to 100. It replaces the station's earlier mark for the period.`,
        }),
      ]}
      success={t`The mark is saved`}
      onClose={onClose}
    />
  );
  const remove = (row: InspectionMark) => (
    <ConfirmDialog
      endpoint={removeMark}
      title={text(removeMark.action)}
      values={{ id: row.id }}
      subject={row.station.name}
      consequence={t`Trials of the period must be computed again. A published result does not change.`}
      submitLabel={t`Delete`}
      success={t`The mark is removed`}
      onClose={onClose}
    />
  );

  return (
    <>
      <ListPage
        endpoint={listMarks}
        title={text(names.marks)}
        filters={[
          filter.search(labels.station),
          { ...filter.select('period', names.period, periods), width: 170 },
          ...filter.where(),
        ]}
        columns={(column) => [
          column.record('station', labels.station, 'station', { maxWidth: 280 }),
          column.custom('period', names.period, (row) => text(assessedPeriodName(row.period))),
          column.custom('mark', names.mark, ({ mark }) => mark, { align: 'right' }),
          column.operator(),
          column.place(),
          column.text('markedBy', names.markedBy),
          column.time('markedAt', names.markedAt),
        ]}
        actions={
          can('assessment:run') && (
            <>
              <Button
                variant="default"
                onClick={() => open(<ImportMarks first={period} onClose={onClose} />)}
              >{t`Import marks`}</Button>
              <Button onClick={() => open(form())}>{enter}</Button>
            </>
          )
        }
        rowActions={(row) => [
          { label: t`Edit`, permission: 'assessment:run', onClick: () => open(form(row)) },
          {
            label: t`Delete`,
            permission: 'assessment:run',
            destructive: true,
            onClick: () => open(remove(row)),
          },
        ]}
        emptyHint={t`Type or import the inspectors' marks. A station without one is scored on the other indicators.`}
      />
      {dialog}
    </>
  );
}

function ImportMarks({ first, onClose }: { first: string; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const [period, setPeriod] = useState(first);
  return (
    <TableImportDialog of={marksImport} where={{ period }} onClose={onClose}>
      <Select
        label={text(names.period)}
        description={t`Each row names a station by its id or name, and gives a mark from 0 to 100. It replaces that station's mark for this period.`}
        data={usePeriods().periods}
        allowDeselect={false}
        value={period}
        onChange={(chosen) => setPeriod(chosen ?? first)}
      />
    </TableImportDialog>
  );
}
