import type { AssetPanelProps } from '@evcs/ui/page';

export function RelatedOrders(_props: AssetPanelProps) {
  return null;
}
