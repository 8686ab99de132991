import type { AssetChange } from '@evcs/contract/asset-history';
import { valueLabels } from '@evcs/contract/labels';
import { assetKindLabels, changeFieldLabels } from '@evcs/domain/register';
import { textOf } from '@evcs/ui';

/** Such as "60 kW → 180 kW". A newly registered asset has no earlier value. */
export const describeValues = ({ field, before, after }: AssetChange) =>
  field === 'added'
    ? after
    : [before, after].map((value) => value ?? textOf(valueLabels.unknown)).join(' → ');

/** Names the asset and its change in one line, for the head of a dialog. */
export const describeChange = (change: AssetChange) =>
  [
    `${textOf(assetKindLabels[change.kind])} ${change.asset.name}`,
    `${textOf(changeFieldLabels[change.field])} ${describeValues(change)}`,
  ].join(' · ');
