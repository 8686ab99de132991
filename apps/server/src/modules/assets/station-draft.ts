import type { Text } from '@evcs/domain/text';
import type { AssetDetails } from '../../platform/db/tables/assets.ts';

/** What an operator says about an asset. A field that is left out keeps its stored value. */
interface AssetDraft {
  name?: string;
  type?: number;
  /** A Shanghai date. */
  inServiceOn?: string;
  details?: AssetDetails;
}

export interface ConnectorDraft extends AssetDraft {
  code: string;
  ratedW?: number;
}

export interface PileDraft extends AssetDraft {
  code: string;
  ratedW?: number;
  connectors: ConnectorDraft[];
}

export interface StationDraft extends AssetDraft {
  /** Without one, the station is identified by its name and address. */
  code?: string;
  /** GB/T 2260, of a county or a city. */
  areaCode?: string;
  townshipCode?: string;
  /** The place in words, as a file names it. */
  city?: string;
  district?: string;
  address?: string;
  /** GCJ-02. */
  position?: { lng: number; lat: number };
  status?: number;
  siteKind?: number;
  declaredPiles?: number;
  declaredDcPiles?: number;
  declaredAcPiles?: number;
  /** Stored piles that are not listed here stay as they are. */
  piles?: PileDraft[];
}

export interface StationWarning {
  kind: 'unknownPlace' | 'idClash';
  text: Text;
}

export interface StationOutcome {
  code: string;
  result: 'created' | 'updated' | 'unchanged';
  warnings: StationWarning[];
}
