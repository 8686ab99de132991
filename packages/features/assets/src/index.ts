import { lazy } from 'react';

export const StationList = lazy(async () => ({
  default: (await import('./station-list.tsx')).StationList,
}));
