import type { AssetPanelProps } from '@evcs/ui/page';
import type { ComponentType } from 'react';

export function PileDetail(_slots: { Orders: ComponentType<AssetPanelProps> }) {
  return null;
}
