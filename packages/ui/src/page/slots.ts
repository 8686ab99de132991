import { type ComponentType, createElement } from 'react';

/** What an asset's detail gives the panels of other features. Each is an opaque `id`. */
export interface AssetPanelProps {
  station?: string;
  pile?: string;
  connector?: string;
}

/** Joins a page to other features' panels. Only an app's `views.ts` knows both. */
export const withSlots =
  <Slots extends object>(page: ComponentType<Slots>, slots: NoInfer<Slots>): ComponentType =>
  () =>
    createElement(page, slots);
