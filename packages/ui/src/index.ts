export { Card, CardRow, CardSplit, CardStack, SectionTitle } from './card/card.tsx';
export { Bars, Track } from './charts/bars.tsx';
export { MonthGrid } from './charts/month-grid.tsx';
export { Ranking } from './charts/ranking.tsx';
export { ShareBar } from './charts/share-bar.tsx';
export { TrendChart } from './charts/trend-chart.tsx';
export { DetailPage } from './detail/detail-page.tsx';
export { FieldGrid } from './detail/field-grid.tsx';
export { Sections } from './detail/sections.tsx';
export { type SumStep, SumSteps } from './detail/sum-steps.tsx';
export { Timeline } from './detail/timeline.tsx';
export { Dialog } from './dialog/dialog.tsx';
export { useDialog } from './dialog/use-dialog.ts';
export { type Figure, yuan } from './figures/figure.ts';
export { KeyFigures } from './figures/key-figure.tsx';
export { builtFigures, measureWord, usageFigures } from './figures/standard-figures.ts';
export { DayInput } from './filters/day-input.tsx';
export { FilterBar } from './filters/filter-bar.tsx';
export { FilterFailure } from './filters/filter-failure.tsx';
export { changeQuery, type Filter, type QueryChange } from './filters/filter.ts';
export { filter } from './filters/filters.tsx';
export { type CheckedQuery, useCheckedQuery } from './filters/use-checked-query.ts';
export { useCities } from './filters/where-filters.tsx';
export { ConfirmDialog } from './forms/confirm-dialog.tsx';
export { field } from './forms/fields.tsx';
export { FormCard, FormDialog } from './forms/lazy-form-dialog.tsx';
export { toast } from './forms/toast.ts';
export { useCommand } from './forms/use-command.ts';
export { textOf, useLanguage, useText } from './language.ts';
export { DownloadButton } from './list/download-button.tsx';
export { ExportButton } from './list/export-button.tsx';
export { ListCard, ListPage, RelatedList } from './list/list-page.tsx';
export { Live } from './live/live.tsx';
export { useReloading } from './live/use-reloading.ts';
export { type LinkTarget, PageLink, type Query, RecordLink, usePage } from './page/index.ts';
export { LinkButton } from './page/link-button.tsx';
export { useDraftNotice } from './page/use-draft-notice.ts';
export { EmptyState, ForbiddenState, LoadingState } from './states/index.ts';
export { Notice } from './states/notice.tsx';
export { QueryFailure } from './states/query-failure.tsx';
export { useFollowComputation } from './states/use-follow-computation.ts';
export { WorkProgress } from './states/work-progress.tsx';
export { type ColumnBuilders, columnBuilders } from './table/columns.tsx';
export { LocalTable } from './table/local-table.tsx';
export { ServerTable } from './table/server-table.tsx';
export {
  changeOf,
  formatCompact,
  formatNumber,
  formatPercent,
  formatTime,
  shareOf,
} from './values/format.ts';
export { GradeBadge, GradeSpread } from './values/grades.tsx';
export { LabelBadge } from './values/label-badge.tsx';
export { StatusBadge } from './values/status-badge.tsx';
export { useToday } from './values/use-today.ts';
export { withUnit } from './values/with-unit.ts';
export { type ConcernItem, Concerns } from './charts/concerns.tsx';
export { RegionMap } from './charts/region-map.tsx';
export { FigureStrip } from './figures/figure-strip.tsx';
export { useTint } from './charts/use-tint.ts';
