import { queryFor } from '@evcs/api-client';
import { assetLabels } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import { getStationMap } from '@evcs/contract/maps';
import { stationStatus, stationType } from '@evcs/domain/enums';
import {
  changeQuery,
  filter,
  FilterBar,
  FilterFailure,
  formatTime,
  LoadingState,
  Notice,
  type QueryChange,
  useCheckedQuery,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Explorer } from './explorer.tsx';
import classes from './station-map.module.css';
import { readStations, refreshMs } from './stations.ts';
import { useRegion } from './use-region.ts';

const currents = [
  { value: 'dc', label: { zh: '有直流桩', en: 'Has DC piles' } },
  { value: 'ac', label: { zh: '有交流桩', en: 'Has AC piles' } },
];
const withIdle = [{ value: 'yes', label: { zh: '有空闲', en: 'Has idle' } }];
const statuses = stationStatus.options.filter(({ value }) => value !== stationStatus.code.removed);

export function StationMap() {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const region = useRegion(query);
  const checked = useCheckedQuery(getStationMap, query);
  // The query keeps its last answer through a failed refresh, so that the map stays where it is.
  const { data, error, dataUpdatedAt, isPlaceholderData } = useQuery({
    ...queryFor(getStationMap, checked.input ?? {}),
    enabled: checked.input !== undefined,
    select: readStations,
    placeholderData: keepPreviousData,
    refetchInterval: refreshMs,
  });
  const stations = checked.input && data;
  const onChange = (change: QueryChange) => setQuery(changeQuery(query, change));
  const filters = [
    filter.search(t`Name, id or address`),
    ...filter.where(),
    filter.select('idle', assetLabels.idleConnectors, withIdle),
    filter.select('current', labels.dcOrAc, currents),
    filter.enumeration('type', labels.stationType, stationType),
    filter.select('status', assetLabels.stationStatus, statuses),
  ];
  const time = formatTime(new Date(dataUpdatedAt).toISOString());

  return (
    <div className={classes.page}>
      <FilterBar
        filters={filters}
        query={query}
        onChange={onChange}
        onReset={Object.keys(query).length > 0 ? () => setQuery({}) : undefined}
      />
      {stations && error && (
        <Notice tone="warning">{t`The stations could not be refreshed. This is how they were at ${time}.`}</Notice>
      )}
      {stations && region ? (
        <Explorer
          stations={stations}
          search={isPlaceholderData ? undefined : query.q}
          region={region}
          query={query}
          onChange={onChange}
        />
      ) : checked.failed ? (
        <FilterFailure result={checked} filters={filters} query={query} onChange={onChange} />
      ) : (
        <LoadingState />
      )}
    </div>
  );
}
