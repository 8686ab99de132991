import { getTrack, getVehicle, listNearbyStations } from '@evcs/contract/vehicles';
import { queryFor } from '@evcs/api-client';
import { usePage, useToday } from '@evcs/ui';
import { useQuery } from '@tanstack/react-query';

/** The vehicle that the address names, and either its track or the stations near it. */
export function useChosen(id: string) {
  const { query } = usePage();
  const today = useToday();
  const day = query.day || today;
  const isNearby = query.show === 'stations';
  return {
    day,
    isNearby,
    vehicle: useQuery(queryFor(getVehicle, { id })),
    track: useQuery({ ...queryFor(getTrack, { id, day }), enabled: !isNearby }),
    stations: useQuery({ ...queryFor(listNearbyStations, { id }), enabled: isNearby }),
  };
}
