import { addDays } from '@evcs/domain/time';
import { changeQuery, usePage, useToday } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Select } from '@mantine/core';

const offeredDays = 35;

/**
 * Today is chosen by leaving the day out of the query, so that a page left open moves on at
 * midnight.
 */
export function DaySelect() {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const today = useToday();
  const chosen = query.day ?? today;
  const recent = Array.from({ length: offeredDays }, (_, back) => addDays(today, -back));
  const names = [t`Today`, t`Yesterday`];
  return (
    <Select
      aria-label={t`Day shown`}
      w={140}
      allowDeselect={false}
      value={chosen}
      data={[...new Set([...recent, chosen])].map((day, back) => ({
        value: day,
        label: names[back] ?? day,
      }))}
      onChange={(day) => setQuery(changeQuery(query, { day: day === today ? null : day }))}
    />
  );
}
