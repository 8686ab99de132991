import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getStation, listStations } from '@evcs/contract/assets';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { FilterControlProps } from './filter.ts';
import { SelectFilter } from './select-filter.tsx';

/** A province has too many stations to list, so the server searches them. */
export function StationFilter({ label, query, onChange }: FilterControlProps) {
  const { station: id = '', cityCode, countyCode, operatorId } = query;
  const mayRead = useAccess().can('station:read');
  const [typed, setTyped] = useState('');
  const [text] = useDebouncedValue(typed.slice(0, 100), 300);
  const chosen = useQuery({ ...queryFor(getStation, { id }), enabled: mayRead && id !== '' }).data;
  const found = useQuery({
    ...queryFor(listStations, {
      q: text === chosen?.name ? '' : text,
      cityCode,
      countyCode,
      operatorId,
    }),
    enabled: mayRead,
    placeholderData: keepPreviousData,
  }).data?.items;
  const stations = [
    ...(chosen ? [chosen] : []),
    ...(found ?? []).filter((station) => station.id !== chosen?.id),
  ];

  return (
    <SelectFilter
      label={label}
      searchable
      value={id || undefined}
      data={stations.map((station) => ({ value: station.id, label: station.name }))}
      filter={({ options }) => options}
      onSearchChange={setTyped}
      onChange={(station) => onChange({ station })}
    />
  );
}
