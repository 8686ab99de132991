import type { RouteMeta } from '@evcs/domain/routes';
import { createContext, use } from 'react';

/** The screens that show one record, named by the `id` in their query. */
export type RecordKind =
  | 'station'
  | 'pile'
  | 'connector'
  | 'order'
  | 'operator'
  | 'link'
  | 'member'
  | 'subsidy';

/** The screens that a feature may link to. Each is a key of an app's `views.ts`. */
export type LinkTarget =
  | RecordKind
  | 'home'
  | 'stationList'
  | 'orderList'
  | `city${'Year' | 'Month' | 'Week' | 'Day' | 'Hour'}Stats`
  | `operator${'Year' | 'Month' | 'Week' | 'Day'}Stats`
  | 'availability'
  | 'stationMap'
  | 'vehicleMap'
  | 'wall'
  | 'alarmList'
  | 'workbench'
  | 'taskList'
  | 'import'
  | 'report'
  | 'reconciliation'
  | 'memberList'
  | 'walletList'
  | 'recharge'
  | 'subsidyList'
  | 'statement'
  | 'pileList'
  | 'connectorList'
  | 'equipmentMonitor'
  | 'activeOrders'
  | 'operatorList'
  | 'operatorNew'
  | 'operatorEdit'
  | 'applicationList'
  | 'linkList'
  | 'ownLink'
  | 'messageList'
  | 'dataQuality'
  | 'userList'
  | 'roleList'
  | 'roleAuth'
  | 'systemLog'
  | 'personalCenter';

export type Query = Record<string, string>;

/** What a page knows of its tab. The router would give a hidden tab the active tab's values. */
export type TabMatch = { name: string } | { title: string };
export type TabMeta = Pick<RouteMeta, 'title' | 'titleEn' | 'icon' | 'noClosable' | 'noKeepAlive'>;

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
