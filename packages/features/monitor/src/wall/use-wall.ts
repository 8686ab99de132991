import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getStationMap } from '@evcs/contract/maps';
import { getBusiestStations, getStats } from '@evcs/contract/stats';
import { addDays, dayOf } from '@evcs/domain/time';
import { useQuery } from '@tanstack/react-query';
import { readStations, refreshMs } from '../station-map/stations.ts';
import { useClock } from './use-clock.ts';

const staleAfterMs = 3 * refreshMs;

/** Nobody is there to press a key, and the answers for a past day are of no more use. */
const live = { refetchInterval: refreshMs, refetchIntervalInBackground: true, gcTime: refreshMs };

/** All that the wall shows, for today in Shanghai. */
export function useWall(by: 'city' | 'county') {
  const { can } = useAccess();
  const today = useClock(dayOf);
  const day = { from: today, to: today };
  const twoDays = { from: addDays(today, -1), to: today };

  const places = useQuery({ ...queryFor(getStats, { ...day, by, period: 'day' }), ...live });
  const operators = useQuery({
    ...queryFor(getStats, { ...day, by: 'operator', period: 'day' }),
    ...live,
  });
  const hours = useQuery({ ...queryFor(getStats, { ...twoDays, period: 'hour' }), ...live });
  const busiest = useQuery({ ...queryFor(getBusiestStations, day), ...live });
  const stations = useQuery({
    ...queryFor(getStationMap, {}),
    ...live,
    select: readStations,
    enabled: can('station:read'),
  });

  const queries = [places, operators, hours, busiest, stations];
  const times = queries.map(({ dataUpdatedAt }) => dataUpdatedAt).filter(Boolean);
  const updatedAt = times.length > 0 ? Math.min(...times) : undefined;
  const isOld = useClock(
    (now) => updatedAt !== undefined && now.getTime() - updatedAt > staleAfterMs,
  );
  const energyOn = (date: string) =>
    hours.data?.trend
      .filter(({ period, orders }) => period.startsWith(date) && orders !== null)
      .map(({ energyKwh }) => Number(energyKwh)) ?? [];

  return {
    totals: places.data?.totals,
    places: places.data?.groups,
    operators: operators.data?.groups,
    busiest: busiest.data,
    stations: stations.data,
    hourly: { today: energyOn(today), yesterday: energyOn(twoDays.from) },
    updatedAt,
    // A call that never succeeded forgets its error while it tries again, but not that it had one.
    isStale: isOld || queries.some((query) => query.errorUpdatedAt > query.dataUpdatedAt),
  };
}
