import { lazy, useDeferredValue } from 'react';
import { useSettings } from '../settings/settings-store.ts';
import { useActiveTab } from '../tabs/tabs-store.ts';
import { HorizontalLayout } from './horizontal-layout.tsx';
import { useIsMobile } from './use-is-mobile.ts';

/** What surrounds the page. Only the default comes with the shell. */
export const layouts = {
  horizontal: HorizontalLayout,
  vertical: lazy(async () => ({ default: (await import('./vertical-layout.tsx')).VerticalLayout })),
  common: lazy(async () => ({ default: (await import('./common-layout.tsx')).CommonLayout })),
  column: lazy(async () => ({ default: (await import('./column-layout.tsx')).ColumnLayout })),
  comprehensive: lazy(async () => ({
    default: (await import('./comprehensive-layout.tsx')).ComprehensiveLayout,
  })),
  mobile: lazy(async () => ({ default: (await import('./mobile-layout.tsx')).MobileLayout })),
  empty: undefined,
};

export function useLayout() {
  const { layout, fixedHeader } = useSettings((settings) => settings.theme);
  const fitting = useIsMobile() ? 'mobile' : layout;
  const isBare = useActiveTab()?.query.layout === 'empty';
  // The last layout stays until the next one's code has arrived.
  const name = useDeferredValue<keyof typeof layouts>(isBare ? 'empty' : fitting);
  return { name, scrolls: !fixedHeader && name !== 'common' };
}
