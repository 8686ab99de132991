import { queryFor } from '@evcs/api-client';
import { listOwnerOptions } from '@evcs/contract/owner-options';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { FilterControlProps } from './filter.ts';
import { SelectFilter } from './select-filter.tsx';

/** One link may carry hundreds of companies, so the server searches them. */
export function OwnerFilter({ label, query, onChange }: FilterControlProps) {
  const { owner: chosen, operatorId } = query;
  const [typed, setTyped] = useState('');
  const [q] = useDebouncedValue(typed.slice(0, 100), 300);
  const data = useQuery({
    ...queryFor(listOwnerOptions, { q, operatorId, chosen }),
    placeholderData: keepPreviousData,
  }).data?.map(({ code, name }) => ({ value: code, label: name ?? code }));
  const isChosen = (text: string) =>
    data?.some((option) => option.value === chosen && option.label === text);

  return (
    <SelectFilter
      label={label}
      searchable
      value={chosen}
      data={data}
      filter={({ options }) => options}
      // The box holds the chosen owner's name, which is no search.
      onSearchChange={(text) => setTyped(isChosen(text) ? '' : text)}
      onChange={(owner) => onChange({ owner })}
    />
  );
}
