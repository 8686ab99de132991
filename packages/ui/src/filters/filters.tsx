import { labels } from '@evcs/contract/labels';
import type { Enumeration } from '@evcs/domain/enums';
import { type Label, textOf } from '../language.ts';
import { DayRangeFilter } from './day-range-filter.tsx';
import type { Filter } from './filter.ts';
import { OwnerFilter } from './owner-filter.tsx';
import { SearchFilter } from './search-filter.tsx';
import { SelectFilter } from './select-filter.tsx';
import { StationFilter } from './station-filter.tsx';
import { CityFilter, CountyFilter, OperatorFilter } from './where-filters.tsx';
import { DayInput } from './day-input.tsx';

function select<Key extends string>(
  key: Key,
  label: Label,
  options: readonly { value: string | number; label: Label }[],
): Filter<Key> {
  const data = options.map((option) => ({
    value: String(option.value),
    label: textOf(option.label),
  }));
  return {
    keys: [key],
    label: textOf(label),
    width: 140,
    render: ({ query, onChange }) => (
      <SelectFilter
        label={textOf(label)}
        data={data}
        value={query[key]}
        onChange={(value) => onChange({ [key]: value })}
      />
    ),
  };
}

const city = (): Filter<'cityCode'> => ({
  keys: ['cityCode'],
  label: textOf(labels.city),
  width: 124,
  render: (props) => <CityFilter {...props} />,
});

const operator = (): Filter<'operatorId'> => ({
  keys: ['operatorId'],
  label: textOf(labels.operator),
  width: 160,
  render: (props) => <OperatorFilter {...props} />,
});

/** A list accepts only the filters whose keys its endpoint takes. */
const place = (): Filter<'cityCode' | 'countyCode'>[] => [
  city(),
  {
    keys: ['countyCode'],
    label: textOf(labels.county),
    width: 124,
    render: (props) => <CountyFilter {...props} />,
  },
];

export const filter = {
  select,
  enumeration: <Key extends string>(key: Key, label: Label, of: Enumeration) =>
    select(key, label, of.options),
  search: (label: Label): Filter<'q'> => ({
    keys: ['q'],
    label: textOf(label),
    width: 210,
    render: (props) => <SearchFilter {...props} />,
  }),
  dayRange: (label: Label): Filter<'from' | 'to'> => ({
    keys: ['from', 'to'],
    label: textOf(label),
    width: 276,
    render: (props) => <DayRangeFilter {...props} />,
  }),
  day: <Key extends string>(key: Key, label: Label): Filter<Key> => ({
    keys: [key],
    label: textOf(label),
    width: 140,
    render: ({ query, onChange }) => (
      <DayInput
        aria-label={textOf(label)}
        placeholder={textOf(label)}
        value={query[key]}
        onChange={(day) => onChange({ [key]: day })}
      />
    ),
  }),
  station: (): Filter<'station'> => ({
    keys: ['station'],
    label: textOf(labels.station),
    width: 220,
    render: (props) => <StationFilter {...props} />,
  }),
  owner: (): Filter<'owner'> => ({
    keys: ['owner'],
    label: textOf(labels.owner),
    width: 180,
    render: (props) => <OwnerFilter {...props} />,
  }),
  city,
  operator,
  /** City, county and operator, each within the account's scope. */
  where: (): Filter<'cityCode' | 'countyCode' | 'operatorId'>[] => [...place(), operator()],
  place,
};
