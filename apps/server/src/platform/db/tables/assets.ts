import type { Generated, GeneratedAlways } from 'kysely';

/** Facts that are only ever shown, such as opening hours or a maker's name. */
export type AssetDetails = Record<string, string | number | undefined>;

interface Asset {
  id: Generated<number>;
  version: GeneratedAlways<number>;
  operatorId: string;
  code: string;
  type: number | null;
  ratedW: number | null;
  details: AssetDetails;
  removedOn: string | null;
  givenInServiceOn: string | null;
  firstActiveOn: string;
  inServiceOn: GeneratedAlways<string>;
}

export interface AssetTables {
  stations: Asset & {
    name: string;
    cityCode: string | null;
    countyCode: string | null;
    townshipCode: string | null;
    address: string | null;
    lng: number | null;
    lat: number | null;
    siteKind: number | null;
    reportedStatus: number;
    declaredPiles: number | null;
    declaredDcPiles: number | null;
    declaredAcPiles: number | null;
    listedPiles: Generated<number>;
    pileCount: GeneratedAlways<number | null>;
    connectorCount: number | null;
    stars: number | null;
    frozen: Generated<boolean>;
    missingSince: Date | null;
    status: GeneratedAlways<number>;
    updatedAt: Date;
  };
  piles: Asset & { stationId: number; name: string | null; unlisted: Generated<boolean> };
  connectors: Asset & { stationId: number; pileId: number; name: string | null };
}
