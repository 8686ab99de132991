import type { ConnectorDetails, PileDetails, StationDetails } from '@evcs/domain/asset-details';
import type { Enumeration } from '@evcs/domain/enums';
import { textOf } from '@evcs/ui';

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

/** A field that shows a code among the `details` by its name. */
export const codedField = <Key extends string>(key: Key, label: string, codes: Enumeration) => ({
  key,
  label,
  render({ details }: { details: Partial<Record<Key, number>> }) {
    const code = details[key];
    return code === undefined ? undefined : textOf(codes.label(code));
  },
});

/** Leaves fields out where they are empty. It is for those that most operators never send. */
export const ifSent = <Fields extends object[]>(...fields: Fields): Fields[number][] =>
  fields.map((field) => ({ ...field, optional: true }));
