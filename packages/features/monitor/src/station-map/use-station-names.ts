import { queryFor } from '@evcs/api-client';
import { getStationNames } from '@evcs/contract/maps';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { MapStation } from './stations.ts';

const byId = (named: { id: string; name: string }[]) =>
  new Map(named.map(({ id, name }) => [id, name]));

/** Loads stations' names, which the map's answer lacks. Known names stay while others load. */
export function useStationNames(stations: MapStation[]) {
  const { data, error } = useQuery({
    ...queryFor(getStationNames, { ids: stations.map(({ id }) => id).join() }),
    enabled: stations.length > 0,
    select: byId,
    placeholderData: keepPreviousData,
  });
  return { names: data, error };
}
