import { queryFor } from '@evcs/api-client';
import { listOperatorOptions } from '@evcs/contract/operators';
import { listRegions } from '@evcs/contract/site';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import type { FilterControlProps } from './filter.ts';
import { SelectFilter } from './select-filter.tsx';

const staleTime = 5 * 60_000;
const operatorOptions = queryFor(listOperatorOptions, {});

/** The cities within the account's scope, with their counties. */
export const useCities = () => useQuery({ ...queryFor(listRegions, {}), staleTime }).data;

const optionOf = ({ code, name }: { code: string; name: string }) => ({ value: code, label: name });

export function CityFilter({ label, query, onChange }: FilterControlProps) {
  const data = useCities()?.map(optionOf);
  return (
    <SelectFilter
      label={label}
      data={data}
      value={query.cityCode}
      onChange={(cityCode) => onChange({ cityCode, countyCode: undefined })}
    />
  );
}

export function CountyFilter({ label, query, onChange }: FilterControlProps) {
  const { t } = useLingui();
  const data = useCities()
    ?.filter(({ code }) => !query.cityCode || code === query.cityCode)
    .flatMap(({ code, name, counties }) => [
      // A link from the statistics names a city here, for what has that city and no county.
      ...(code === query.countyCode && counties.length > 1
        ? [{ value: code, label: t`County unknown (${name})` }]
        : []),
      ...counties.map(optionOf),
    ]);
  return (
    <SelectFilter
      label={label}
      data={data}
      value={query.countyCode}
      onChange={(countyCode) => onChange({ countyCode })}
    />
  );
}

export function OperatorFilter({ label, query, onChange }: FilterControlProps) {
  const operators = useQuery({ ...operatorOptions, staleTime }).data;
  const data = operators?.map(({ operatorId, name }) => ({ value: operatorId, label: name }));
  return (
    <SelectFilter
      label={label}
      data={data}
      value={query.operatorId}
      onChange={(operatorId) => onChange({ operatorId })}
    />
  );
}
