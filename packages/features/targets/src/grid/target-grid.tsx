import { ApiError } from '@evcs/api-client';
import { codes } from '@evcs/contract/envelope';
import { saveTargets, targetLabels as names, type Targets } from '@evcs/contract/targets';
import { targetMetrics } from '@evcs/domain/targets';
import {
  Card,
  CardStack,
  formatNumber,
  LoadingState,
  Notice,
  QueryFailure,
  useCommand,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { type ClipboardEvent, type KeyboardEvent, useState } from 'react';
import { levelsOf, metricName, useProgress, useYear } from '../progress.ts';
import { cellKey, placeBlock } from './paste.ts';
import classes from './target-grid.module.css';
import { YearAndRegion } from '../year-and-region.tsx';

export function TargetGrid() {
  const { year } = useYear();
  const { data, error, refetch } = useProgress(year);
  if (!data)
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  return <Grid key={data.year} data={data} />;
}

/** Enter and the arrow keys move up and down a column, as in a spreadsheet. */
function moveInColumn(event: KeyboardEvent<HTMLInputElement>, column: number) {
  const row = event.currentTarget.closest('tr');
  const next = {
    Enter: row?.nextElementSibling,
    ArrowDown: row?.nextElementSibling,
    ArrowUp: row?.previousElementSibling,
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelectorAll('input')[column]?.select();
}

function Grid({ data: { items, version } }: { data: Targets }) {
  const { t } = useLingui();
  const text = useText();
  const { query } = usePage();
  const { year } = useYear();
  /** What was typed is kept while she goes from one city to another, with the version at which she began. */
  const [edit, setEdit] = useState<{ cells: Record<string, string>; version?: number }>();
  const [problem, setProblem] = useState<string>();
  const save = useCommand(saveTargets, {
    success: t`The targets are saved`,
    onDone: () => setEdit(undefined),
    onError(error) {
      setProblem(error.message);
      // The others' figures are now on screen, so saving again is a choice to keep hers.
      if (error instanceof ApiError && error.code === codes.conflict)
        setEdit((now) => now && { cells: now.cells });
    },
  });
  const stored = new Map(items.map((item) => [cellKey(item.regionCode, item.metric), item]));
  const { own, parts } = levelsOf(items, query.regionCode);
  const inOrder = (some: typeof items) =>
    some
      .filter(({ metric }) => metric === 'publicPiles')
      .toSorted((a, b) => a.regionCode.localeCompare(b.regionCode));
  const regions = inOrder([...own, ...parts]);
  const metrics = targetMetrics.map((metric) => ({ metric, label: metricName(metric) }));
  const valueOf = (key: string) => edit?.cells[key] ?? String(stored.get(key)?.target ?? '');
  const changed = items.filter(
    ({ regionCode, metric, target }) =>
      valueOf(cellKey(regionCode, metric)) !== String(target ?? ''),
  );
  const count = changed.length;

  function type(cells: Record<string, string>) {
    setProblem(undefined);
    setEdit((now) => ({ version, ...now, cells: { ...now?.cells, ...cells } }));
  }
  function paste(event: ClipboardEvent, row: number, column: number) {
    const block = event.clipboardData.getData('text');
    if (!/[\t\n]/.test(block)) return;
    event.preventDefault();
    const placed = placeBlock(block, { regions, metrics }, { row, column });
    if ('cells' in placed) return type(placed.cells);
    const { stray } = placed;
    setProblem(t`Nothing was pasted: “${stray}” fits no row or column of this grid.`);
  }
  const submit = () =>
    save.run({
      year,
      version: edit?.version ?? version,
      items: changed.map(({ regionCode, metric }) => ({
        regionCode,
        metric,
        target: valueOf(cellKey(regionCode, metric)).trim() || null,
      })),
    });
  const above = inOrder(items).filter(({ regionCode }) =>
    items.some(({ parentCode }) => parentCode === regionCode),
  );

  return (
    <CardStack>
      <Group gap={8}>
        <YearAndRegion regions={above} chosen={own[0]} isYearLocked={count > 0} />
        <Text
          size="sm"
          c="dimmed"
          flex="1 1 280px"
        >{t`Type the total for the year's end, or paste a block from Excel. Grey is last year's end. An emptied cell has no target.`}</Text>
        <Button
          variant="default"
          disabled={count === 0}
          onClick={() => setEdit(undefined)}
        >{t`Discard changes`}</Button>
        <Button disabled={count === 0} loading={save.isPending} onClick={submit}>
          {count > 0 ? t`Save (${count})` : t`Save`}
        </Button>
      </Group>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Card flush>
        <div className={classes.grid}>
          <table aria-label={text(names.targets)}>
            <thead>
              <tr>
                <th>{text(names.region)}</th>
                {metrics.map(({ metric, label }) => (
                  <th key={metric}>{label}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {regions.map(({ regionCode, regionName }, row) => (
                <tr key={regionCode} data-whole={regionCode === own[0]?.regionCode || undefined}>
                  <th scope="row">{regionName}</th>
                  {metrics.map(({ metric, label }, column) => {
                    const key = cellKey(regionCode, metric);
                    const item = stored.get(key);
                    return (
                      <td key={metric} data-changed={(item && changed.includes(item)) || undefined}>
                        <label>
                          <small aria-hidden>
                            {metric !== 'energyKwh' && formatNumber(item?.baseline)}
                          </small>
                          <input
                            aria-label={`${regionName} ${label}`}
                            inputMode="decimal"
                            maxLength={40}
                            value={valueOf(key)}
                            onChange={(event) => type({ [key]: event.target.value })}
                            onPaste={(event) => paste(event, row, column)}
                            onKeyDown={(event) => moveInColumn(event, column)}
                          />
                        </label>
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
            {own[0] && parts.length > 0 && (
              <tfoot>
                <tr>
                  <th scope="row">{text(names.partsTarget)}</th>
                  {metrics.map(({ metric }) => {
                    const [whole = 0, ...rest] = regions.map(({ regionCode }) =>
                      Number(valueOf(cellKey(regionCode, metric)).replaceAll(',', '')),
                    );
                    const sum = rest.reduce((total, each) => total + each, 0);
                    const differs = whole > 0 && sum > 0 && Math.abs(sum - whole) > 1e-4;
                    return (
                      <td key={metric} data-tone={differs ? 'warning' : undefined}>
                        {sum > 0 && formatNumber(sum)}
                        {differs && ' ≠'}
                      </td>
                    );
                  })}
                </tr>
              </tfoot>
            )}
          </table>
        </div>
      </Card>
    </CardStack>
  );
}
