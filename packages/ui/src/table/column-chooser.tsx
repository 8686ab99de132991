import { useAccess } from '@evcs/access';
import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Button, Checkbox, Popover, Stack } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { IconColumns3 } from '@tabler/icons-react';
import type { Column } from './columns.tsx';

/** Remembers only departures from the defaults, so that a column added later still appears. */
export function useChosenColumns<Row>(name: string, columns: Column<Row>[]) {
  const [choices, setChoices] = useLocalStorage<Record<string, boolean> | null>({
    key: `columns:${name}`,
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  const { isOperator } = useAccess();
  const isUsual = ({ key, hidden }: Column<Row>) => !hidden && !(isOperator && key === 'operator');
  return {
    all: columns,
    shown: columns.filter(
      (column, index) => index === 0 || (choices?.[column.key] ?? isUsual(column)),
    ),
    choose: (key: string, isShown: boolean) => setChoices({ ...choices, [key]: isShown }),
    reset: () => setChoices({}),
  };
}

export function ColumnChooser<Row>({
  all,
  shown,
  choose,
  reset,
}: ReturnType<typeof useChosenColumns<Row>>) {
  const { t } = useLingui();
  return (
    <Popover position="bottom-end" trapFocus returnFocus>
      <Popover.Target>
        <ActionIcon
          variant="default"
          size={36}
          aria-label={t`Choose columns`}
          title={t`Choose columns`}
        >
          <IconColumns3 size={18} stroke={1.6} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown mah="70vh" style={{ overflowY: 'auto' }}>
        <Stack gap={10}>
          {all.map((column, index) => (
            <Checkbox
              key={column.key}
              label={column.label}
              checked={shown.includes(column)}
              disabled={index === 0}
              onChange={(event) => choose(column.key, event.currentTarget.checked)}
            />
          ))}
          <Button variant="default" size="xs" onClick={reset}>{t`Restore default columns`}</Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
