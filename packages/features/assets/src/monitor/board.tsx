import { connectorsPerBoard, getConnectorBoard, listConnectors } from '@evcs/contract/equipment';
import {
  EmptyState,
  ExportButton,
  FilterBar,
  FilterFailure,
  formatNumber,
  LoadingState,
  useCheckedQuery,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Pagination } from '@mantine/core';
import type { ComponentProps } from 'react';
import { noConnectorsHint } from '../connectors/connector-filters.ts';
import classes from './monitor.module.css';
import { StationTiles } from './station-tiles.tsx';

/** The monitor's tiles, a page at a time. */
export function Board({ children, ...bar }: ComponentProps<typeof FilterBar>) {
  const { t } = useLingui();
  const { filters, query, onChange } = bar;
  const result = useCheckedQuery(getConnectorBoard, query);
  const { data } = result;
  const setKeys = filters.flatMap(({ keys }) => keys).filter((key) => query[key]);
  const reset =
    setKeys.length > 0
      ? () => onChange(Object.fromEntries(setKeys.map((key) => [key, undefined])))
      : undefined;
  const count = formatNumber(data?.total);

  return (
    <div className={classes.board}>
      <FilterBar {...bar} onReset={reset}>
        {children}
        <ExportButton path={listConnectors.path} input={data?.total ? result.input : undefined} />
      </FilterBar>
      <div className={classes.scroller} key={query.page}>
        {result.failed && <FilterFailure result={result} {...bar} />}
        {!result.failed && !data && <LoadingState />}
        {data?.total === 0 &&
          (reset ? (
            <EmptyState
              title={t`Nothing matches these filters`}
              action={<Button variant="default" onClick={reset}>{t`Clear filters`}</Button>}
            />
          ) : (
            <EmptyState description={noConnectorsHint()} />
          ))}
        {[...Map.groupBy(data?.items ?? [], ({ station }) => station.id)].map(
          ([id, connectors]) => (
            <StationTiles key={id} connectors={connectors} />
          ),
        )}
      </div>
      {data && data.total > 0 && (
        <div className={classes.pager}>
          <span>{t`Connectors: ${count}`}</span>
          <Pagination
            gap={4}
            total={Math.ceil(data.total / connectorsPerBoard)}
            value={data.page}
            onChange={(page) => onChange({ page: String(page) })}
            getControlProps={(control) => ({
              'aria-label': control === 'next' ? t`Next page` : t`Previous page`,
            })}
          />
        </div>
      )}
    </div>
  );
}
