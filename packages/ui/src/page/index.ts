export {
  type AssetPanelProps,
  type SupervisionPanelProps,
  type LinkTarget,
  type PageContextValue,
  PageProvider,
  type PlacePanelProps,
  type Query,
  type RecordKind,
  type TabMatch,
  type TabMeta,
  usePage,
} from './page-context.ts';
export { PageLink, RecordLink } from './page-link.tsx';
