import type { RouteMeta } from '@evcs/domain/routes';
import type { LinkTarget, RecordKind } from '@evcs/domain/screens';
import { createContext, use } from 'react';

export type { LinkTarget, RecordKind };

export type Query = Record<string, string>;

export type TabMatch = { name: string } | { title: string };
export type TabMeta = Pick<RouteMeta, 'title' | 'titleEn' | 'icon' | 'noClosable' | 'noKeepAlive'>;

/** The props that an asset's detail page gives the panels of other features. Each is an `id`. */
export interface AssetPanelProps {
  station?: string;
  pile?: string;
  connector?: string;
}

/** The props of a supervision panel: a station's `id` on its page, and an operator's code on its own. */
export interface SupervisionPanelProps {
  station?: string;
  operatorId?: string;
}

/** The props of a panel about a place. Without either, it is about the account's whole scope. */
export interface PlacePanelProps {
  cityCode?: string;
  countyCode?: string;
}

/** What a page knows of its tab. The router would give a hidden tab the active tab's values. */
export interface PageContextValue {
  query: Query;
  /** Replaces the whole query. */
  setQuery: (next: Query) => void;
  setTitle: (title: string) => void;
  /** Changes any open tab, found by its route's name or by its title. */
  changeTabMeta: (match: TabMatch, meta: TabMeta) => void;
  close: () => void;
  /** A `#/…` href, or undefined when this console or account lacks the screen. */
  linkTo: (target: LinkTarget, query?: Query) => string | undefined;
}

export const PageProvider = createContext<PageContextValue | undefined>(undefined);

export function usePage(): PageContextValue {
  const page = use(PageProvider);
  if (!page) throw new Error('usePage needs a PageProvider');
  return page;
}
