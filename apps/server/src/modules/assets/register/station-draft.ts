import type { ConnectorDetails, PileDetails, StationDetails } from '@evcs/domain/asset-details';
import type { Text } from '@evcs/domain/text';
import type { StatedOwner } from '../../owners/index.ts';
import type { TariffEntry } from '../tariffs/tariff-periods.ts';

export type DetailsDraft<Details> = { [Key in keyof Details]?: Details[Key] | null };

/** What an operator says about an asset. A field that is left out keeps its stored value, and null clears it. */
interface AssetDraft<Details> {
  name?: string;
  type?: number | null;
  /** As its operator reports it: a `stationStatus` code, or 7 for scrapped equipment. */
  status?: number;
  /** A Shanghai date. */
  inServiceOn?: string | null;
  details?: DetailsDraft<Details>;
}

export interface ConnectorDraft extends AssetDraft<ConnectorDetails> {
  code: string;
  ratedW?: number | null;
}

export interface PileDraft extends AssetDraft<PileDetails> {
  code: string;
  ratedW?: number | null;
  connectors: ConnectorDraft[];
}

export interface StationDraft extends AssetDraft<StationDetails> {
  /** Without one, the station is identified by its name and address. */
  code?: string;
  /** The derived id under which it is stored, and which `code` replaces. */
  formerCode?: string;
  /** GB/T 2260, of a county or a city. */
  areaCode?: string;
  townshipCode?: string;
  /** The place in words, as a file names it. */
  city?: string;
  district?: string;
  address?: string;
  /** GCJ-02. */
  position?: { lng: number; lat: number } | null;
  siteKind?: number | null;
  declaredPiles?: number | null;
  declaredDcPiles?: number | null;
  declaredAcPiles?: number | null;
  /** More about the owner whose code is in `details`. */
  owner?: Omit<StatedOwner, 'code'>;
  /** All its prices. Without any, the stored tariff stays. */
  tariff?: readonly TariffEntry[];
  /** A file does not show that the operator's feed has the station again, so it brings no retired one back. */
  keepsMissingMark?: boolean;
  /** Stored piles that are not listed here stay as they are. */
  piles?: PileDraft[];
  /** `piles` is all that it has, as in a feed. One that is left out may move to another station. */
  listsAllPiles?: boolean;
}

export interface StationWarning {
  kind:
    | 'unknownPlace'
    | 'unknownAreaCode'
    | 'positionElsewhere'
    | 'idClash'
    | 'implausiblePower'
    | 'dateWaits';
  text: Text;
}

export interface StationOutcome {
  code: string;
  result: 'created' | 'updated' | 'unchanged';
  warnings: StationWarning[];
  /** Where it is, or would be, stored. */
  cityCode: string | null;
  countyCode: string | null;
}
