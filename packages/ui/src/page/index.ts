export {
  type LinkTarget,
  type PageContextValue,
  PageProvider,
  type Query,
  type RecordKind,
  usePage,
} from './page-context.ts';
export { PageLink, RecordLink } from './page-link.tsx';
export type { TabMatch, TabMeta } from './page-context.ts';
export { type AssetPanelProps, withSlots } from './slots.ts';
