import type { Place } from '@evcs/domain/regions';
import type { OrderPlace } from '../assets/index.ts';

/** An order's place: that of the assets it was traced to, else the one it names, else unknown. */
export function placeOrder(site: OrderPlace | undefined, named: Place | undefined): OrderPlace {
  const region = site?.cityCode ? site : named;
  return {
    stationId: site?.stationId ?? null,
    connectorId: site?.connectorId ?? null,
    cityCode: region?.cityCode ?? null,
    countyCode: region?.countyCode ?? null,
    stationType: site?.stationType ?? null,
    siteKind: site?.siteKind ?? null,
    ownerId: site?.ownerId ?? null,
    equipmentType: site?.equipmentType ?? null,
    isUnrated: site?.isUnrated ?? false,
    countsWithoutConnector: site?.countsWithoutConnector ?? false,
  };
}
