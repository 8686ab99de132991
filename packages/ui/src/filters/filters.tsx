import type { Enumeration } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { t } from '@lingui/core/macro';
import { currentLanguage } from '../language.ts';
import { DayRangeFilter } from './day-range-filter.tsx';
import type { Filter } from './filter.ts';
import { SearchFilter } from './search-filter.tsx';
import { SelectFilter } from './select-filter.tsx';
import { StationFilter } from './station-filter.tsx';
import { CityFilter, CountyFilter, OperatorFilter } from './where-filters.tsx';

function select<Key extends string>(
  key: Key,
  label: string,
  options: readonly { value: string | number; label: Text }[],
): Filter<Key> {
  const data = options.map((option) => ({
    value: String(option.value),
    label: option.label[currentLanguage()],
  }));
  return {
    keys: [key],
    label,
    width: 140,
    render: ({ query, onChange }) => (
      <SelectFilter
        label={label}
        data={data}
        value={query[key]}
        onChange={(value) => onChange({ [key]: value })}
      />
    ),
  };
}

/** A list accepts only the filters whose keys its endpoint takes. */
export const filter = {
  select,
  enumeration: <Key extends string>(key: Key, label: string, of: Enumeration) =>
    select(key, label, of.options),
  search: (label: string): Filter<'q'> => ({
    keys: ['q'],
    label,
    width: 210,
    render: (props) => <SearchFilter {...props} />,
  }),
  dayRange: (label: string): Filter<'from' | 'to'> => ({
    keys: ['from', 'to'],
    label,
    width: 276,
    render: (props) => <DayRangeFilter {...props} />,
  }),
  station: (): Filter<'station'> => ({
    keys: ['station'],
    label: t`Station`,
    width: 220,
    render: (props) => <StationFilter {...props} />,
  }),
  /** City, county and operator, each within the account's scope. */
  where: (): Filter<'cityCode' | 'countyCode' | 'operatorId'>[] => [
    {
      keys: ['cityCode'],
      label: t`City`,
      width: 124,
      render: (props) => <CityFilter {...props} />,
    },
    {
      keys: ['countyCode'],
      label: t`County`,
      width: 124,
      render: (props) => <CountyFilter {...props} />,
    },
    {
      keys: ['operatorId'],
      label: t`Operator`,
      width: 160,
      render: (props) => <OperatorFilter {...props} />,
    },
  ],
};
