import { queryFor } from '@evcs/api-client';
import { getStationNames } from '@evcs/contract/maps';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { MapStation } from './stations.ts';

/** The map's answer has no names. Those that are known stay while others load, and until then there is a stand-in. */
export function useStationNames(stations: MapStation[]) {
  const { data, error } = useQuery({
    ...queryFor(getStationNames, { ids: stations.map(({ id }) => id).join() }),
    enabled: stations.length > 0,
    placeholderData: keepPreviousData,
  });
  return { nameOf: (id: string) => data?.find((station) => station.id === id)?.name ?? '…', error };
}
