import type { ConnectorDetails, PileDetails, StationDetails } from '@evcs/domain/asset-details';

/** Makes the fields of a page that each show one of an asset's `details`. */
const fieldsOf =
  <Details extends { [Key in keyof Details]?: string | number }>() =>
  (key: keyof Details & string, label: string, unit?: string) => ({
    key,
    label,
    unit,
    render: ({ details }: { details: Details }) => details[key]?.toString() || undefined,
  });

export const stationField = fieldsOf<StationDetails>();
export const pileField = fieldsOf<PileDetails>();
export const connectorField = fieldsOf<ConnectorDetails>();
