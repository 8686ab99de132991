import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import type { InputOf } from '@evcs/contract/endpoint';
import { dayKinds, editCalendar, getCalendar, policyLabels } from '@evcs/contract/policy';
import { periodKeysBetween } from '@evcs/domain/time';
import {
  Card,
  CardStack,
  field,
  FormDialog,
  LoadingState,
  MonthGrid,
  Notice,
  QueryFailure,
  useText,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';

const tones = { holiday: 'warning', working: 'info', ordinary: 'neutral' } as const;

/** A year's holidays and make-up working days. A supervisor of the whole province clicks a day to change it. */
export function CalendarPage() {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const thisYear = Number(useToday().slice(0, 4));
  const [year, setYear] = useState(thisYear);
  const [edited, setEdited] = useState<Partial<InputOf<typeof editCalendar>>>();
  const { data, error, refetch } = useQuery(queryFor(getCalendar, { year }));
  const kinds = [
    ...Object.entries(dayKinds).map(([value, label]) => ({ value, label: text(label) })),
    { value: 'published', label: t`As in the national calendar` },
  ];

  function tileOf(day: string) {
    const special = data?.find((one) => one.day === day);
    const kind = special && (special.name ?? text(dayKinds[special.kind]));
    const edit = () =>
      setEdited({
        from: day,
        to: day,
        kind: special?.kind ?? 'holiday',
        name: special?.name ?? undefined,
      });
    return {
      day,
      text: special?.kind === 'working' ? t({ message: 'Work', context: 'a make-up day' }) : kind,
      label: [day, kind, special?.isEdited && t`changed by hand`].filter(Boolean).join(' '),
      background: special && `var(--evcs-${tones[special.kind]}-bg)`,
      isMarked: special?.isEdited,
      onClick: can('policy:edit') ? edit : undefined,
    };
  }

  return (
    <CardStack>
      {/* Every published year has make-up working days. */}
      {data?.every(({ kind }) => kind !== 'working') && (
        <Notice tone="warning">{t`The State Council's arrangement for ${year} is not known yet, so only the holidays with a fixed date are here. A provincial supervisor can enter the rest.`}</Notice>
      )}
      <Card
        title={t`Holidays and make-up working days`}
        actions={
          <NativeSelect
            size="xs"
            aria-label={t`Year`}
            value={year}
            data={[-3, -2, -1, 0, 1].map((offset) => String(thisYear + offset))}
            onChange={(event) => setYear(Number(event.currentTarget.value))}
          />
        }
      >
        {error && <QueryFailure error={error} onRetry={() => void refetch()} />}
        {!error && !data && <LoadingState />}
        {data && (
          <MonthGrid
            days={periodKeysBetween('day', `${year}-01-01`, `${year}-12-31`).map(tileOf)}
            markLabel={t`changed by hand`}
          />
        )}
      </Card>
      {edited && (
        <FormDialog
          endpoint={editCalendar}
          title={t`Change the calendar`}
          values={edited}
          fields={[
            field.day('from', t`First day`, { half: true }),
            field.day('to', t`Last day`, { half: true }),
            field.select('kind', policyLabels.dayKind, kinds),
            field.text('name', t`Holiday's name`, {
              adapt: ({ kind }) => ({ disabled: kind !== 'holiday' }),
            }),
          ]}
          success={t`Saved`}
          onClose={() => setEdited(undefined)}
        />
      )}
    </CardStack>
  );
}
