import type { Pile } from '@evcs/contract/equipment';

type Detailed = Pick<Pile, 'details'>;

/** One of the facts that are only ever shown. */
export const detailText = ({ details }: Detailed, key: string): string | undefined =>
  details[key]?.toString() || undefined;

export const detailField = (key: string, label: string, unit?: string) => ({
  key,
  label,
  unit,
  render: (asset: Detailed) => detailText(asset, key),
});
