import { detailText } from '@evcs/contract/asset-changes';
import type { Pile } from '@evcs/contract/equipment';

/** A field of a detail page that shows one of an asset's `details`. */
export const detailField = (key: string, label: string, unit?: string) => ({
  key,
  label,
  unit,
  render: (asset: Pick<Pile, 'details'>) => detailText(asset, key),
});
