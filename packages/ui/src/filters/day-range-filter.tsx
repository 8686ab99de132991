import { day } from '@evcs/contract/fields';
import { addDays, addMonths } from '@evcs/domain/time';
import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Menu } from '@mantine/core';
import { IconCalendarDown } from '@tabler/icons-react';
import { useToday } from '../values/use-today.ts';
import { DayInput } from './day-input.tsx';
import type { FilterControlProps } from './filter.ts';
import classes from './filters.module.css';

export function DayRangeFilter({ label, query, onChange }: FilterControlProps) {
  const { t } = useLingui();
  const from = day.safeParse(query.from).data ?? null;
  const to = day.safeParse(query.to).data ?? null;
  const today = useToday();
  const month = `${today.slice(0, 7)}-01`;
  const year = `${today.slice(0, 4)}-01-01`;
  const presets = [
    [t`Today`, today, today],
    [t`Yesterday`, addDays(today, -1), addDays(today, -1)],
    [t`Last 7 days`, addDays(today, -6), today],
    [t`Last 30 days`, addDays(today, -29), today],
    [t`This month`, month, today],
    [t`Last month`, addMonths(month, -1), addDays(month, -1)],
    [t`Last 12 months`, addMonths(month, -11), today],
    [t`This year`, year, today],
    [t`Last year`, addMonths(year, -12), addDays(year, -1)],
  ] as const;

  // Moving one end past the other moves both, so the range is never backwards.
  const setFrom = (next: string | null) =>
    onChange({ from: next, to: next && to && next > to ? next : to });
  const setTo = (next: string | null) =>
    onChange({ from: next && from && next < from ? next : from, to: next });

  return (
    <div className={classes.range} role="group" aria-label={label}>
      <DayInput
        variant="unstyled"
        aria-label={t`${label}: from`}
        placeholder={t`${label} from`}
        value={from}
        onChange={setFrom}
      />
      <span aria-hidden>–</span>
      <DayInput
        variant="unstyled"
        aria-label={t`${label}: to`}
        placeholder={t`Until`}
        value={to}
        onChange={setTo}
      />
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            c="dimmed"
            aria-label={t`Common ranges`}
            title={t`Common ranges`}
          >
            <IconCalendarDown size={17} stroke={1.6} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown miw={140}>
          {presets.map(([name, first, last]) => (
            <Menu.Item key={name} onClick={() => onChange({ from: first, to: last })}>
              {name}
            </Menu.Item>
          ))}
          <Menu.Divider />
          <Menu.Item onClick={() => onChange({ from: null, to: null })}>{t`Clear dates`}</Menu.Item>
        </Menu.Dropdown>
      </Menu>
    </div>
  );
}
