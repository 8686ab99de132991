import { useAccess } from '@evcs/access';
import {
  getTargets,
  type Progress,
  targetLabels as names,
  type Targets,
  targetsImport,
} from '@evcs/contract/targets';
import { paceLabels, paces, type TargetMetric, targetMetrics } from '@evcs/domain/targets';
import {
  Card,
  CardSplit,
  CardStack,
  changeQuery,
  type ColumnBuilders,
  ExportButton,
  formatNumber,
  formatPercent,
  LabelBadge,
  LinkButton,
  LoadingState,
  LocalTable,
  Notice,
  QueryFailure,
  RegionMap,
  textOf,
  Track,
  useDialog,
  usePage,
  useText,
} from '@evcs/ui';
import { TableImportDialog } from '@evcs/ui/imports';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Button, Group, Select, Text } from '@mantine/core';
import {
  levelsOf,
  metricName,
  mismatchOf,
  useListBehind,
  useProgress,
  useYear,
} from './progress.ts';
import { YearAndRegion } from './year-and-region.tsx';

export function ProgressPage() {
  const { t } = useLingui();
  const text = useText();
  const { query, linkTo } = usePage();
  const { year } = useYear();
  const { dialog, open, onClose } = useDialog();
  const mayEdit = useAccess().can('target:edit');
  const { data, error, refetch } = useProgress(year);
  const regions = (data?.items ?? [])
    .filter(({ metric, level }) => metric === 'publicPiles' && level !== 'county')
    .toSorted((a, b) => a.regionCode.localeCompare(b.regionCode));
  const [own] = levelsOf(data?.items ?? [], query.regionCode).own;
  const choices = own?.level === 'county' ? [...regions, own] : regions;
  const importing = (
    <TableImportDialog of={targetsImport} where={{ year }} onClose={onClose}>
      {t`Targets for ${year}: one region a row, one metric a column. An empty cell leaves its target as it is.`}
    </TableImportDialog>
  );
  const [day, share] = [data?.asOf, formatPercent(data?.elapsed)];
  return (
    <CardStack>
      <Group gap={8}>
        <YearAndRegion regions={choices} chosen={own} />
        <Text size="sm" c="dimmed" flex="1 1 240px">
          {data && t`By ${day}, ${share} of the year has passed: the line on each bar.`}
        </Text>
        <ExportButton path={getTargets.path} input={{ year }} />
        {mayEdit && (
          <Button variant="default" onClick={() => open(importing)}>
            {text(targetsImport.run.action)}
          </Button>
        )}
        <LinkButton
          variant="filled"
          href={linkTo(
            'targetGrid',
            changeQuery(
              { year },
              { regionCode: own?.level === 'city' ? own.regionCode : undefined },
            ),
          )}
        >{t`Set targets`}</LinkButton>
      </Group>
      {data ? (
        <Standing data={data} />
      ) : (
        <Card>
          {error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />}
        </Card>
      )}
      {dialog}
    </CardStack>
  );
}

const right = { align: 'right' } as const;

const progressColumns = (
  column: ColumnBuilders<Progress>,
  elapsed: number,
  listBehind: (item: Progress) => string | undefined,
) => [
  column.custom(
    'completion',
    names.completion,
    ({ completion, pace }) =>
      pace && (
        <Group gap={8} wrap="nowrap" miw={130}>
          <div style={{ flex: 1 }}>
            <Track share={completion ?? 0} mark={elapsed} tone={paceLabels[pace].tone} />
          </div>
          <Text span inherit w={52} ta="right">
            {formatPercent(completion)}
          </Text>
        </Group>
      ),
  ),
  column.custom('pace', names.pace, ({ pace }) => pace && <LabelBadge {...paceLabels[pace]} />),
  column.custom(
    'target',
    names.target,
    ({ target }) =>
      target === null ? (
        <Text span c="dimmed" inherit>
          {textOf(names.noTarget)}
        </Text>
      ) : (
        formatNumber(target)
      ),
    right,
  ),
  column.number('baseline', names.baseline),
  column.custom(
    'actual',
    names.actual,
    (item) => (
      <Anchor href={listBehind(item)} inherit>
        {formatNumber(item.actual)}
      </Anchor>
    ),
    right,
  ),
  column.custom('gap', names.gap, ({ gap }) => (gap ? formatNumber(gap) : null), right),
  column.custom(
    'monthlyPace',
    names.monthlyPace,
    ({ monthlyPace }) => (monthlyPace ? formatNumber(monthlyPace) : null),
    right,
  ),
];

function Standing({ data: { items, elapsed, asOf } }: { data: Targets }) {
  const { t } = useLingui();
  const text = useText();
  const { query, setQuery, linkTo } = usePage();
  const listBehind = useListBehind(asOf);
  const { own, parts } = levelsOf(items, query.regionCode);
  const metric: TargetMetric =
    targetMetrics.find((each) => each === query.metric) ??
    parts.find(({ pace }) => pace)?.metric ??
    'publicPiles';
  const rows = parts.filter((item) => item.metric === metric);
  const whole = own.find((item) => item.metric === metric);
  const mismatch = whole && mismatchOf(whole);
  const hrefOf = ({ regionCode }: Progress) => linkTo('targets', { ...query, regionCode, metric });
  const title = t`By region, furthest behind first`;
  return (
    <>
      {rows.length > 0 && (
        <CardSplit>
          <Card
            flush
            title={title}
            actions={
              <Select
                size="xs"
                aria-label={text(names.metric)}
                data={targetMetrics.map((value) => ({ value, label: metricName(value) }))}
                value={metric}
                allowDeselect={false}
                onChange={(chosen) => setQuery(changeQuery(query, { metric: chosen ?? undefined }))}
              />
            }
          >
            {mismatch && (
              <div style={{ padding: '0 16px 12px' }}>
                <Notice tone="warning">{mismatch}</Notice>
              </div>
            )}
            <LocalTable
              title={title}
              rows={rows}
              rowKey={({ regionCode }) => regionCode}
              columns={(column) => [
                column.custom('region', names.region, (item) => (
                  <Anchor href={hrefOf(item)} inherit>
                    {item.regionName}
                  </Anchor>
                )),
                ...progressColumns(column, elapsed, listBehind),
              ]}
            />
          </Card>
          {whole && (
            <Card title={metricName(metric)} note={text(names.completion)}>
              <RegionMap
                code={whole.regionCode}
                title={metricName(metric)}
                regions={rows.map((item) => ({
                  code: item.regionCode,
                  value:
                    item.target === null ? text(names.noTarget) : formatPercent(item.completion),
                  tone: item.pace ? paceLabels[item.pace].tone : undefined,
                  href: hrefOf(item),
                }))}
                legend={paces.map((pace) => ({
                  tone: paceLabels[pace].tone,
                  label: text(paceLabels[pace].label),
                }))}
              />
            </Card>
          )}
        </CardSplit>
      )}
      {own[0] && (
        <Card
          flush
          title={own[0].regionName}
          note={t`Completion = (actual − baseline) ÷ (target − baseline)`}
        >
          <LocalTable
            title={own[0].regionName}
            rows={own}
            rowKey={(item) => item.metric}
            columns={(column) => [
              column.custom('metric', names.metric, (item) => (
                <Anchor href={linkTo('targets', { ...query, metric: item.metric })} inherit>
                  {metricName(item.metric)}
                </Anchor>
              )),
              ...progressColumns(column, elapsed, listBehind),
              column.custom(
                'partsTarget',
                names.partsTarget,
                (item) =>
                  item.partsTarget !== null && (
                    <Text
                      span
                      inherit
                      title={mismatchOf(item)}
                      c={mismatchOf(item) && 'var(--evcs-warning)'}
                    >
                      {formatNumber(item.partsTarget)}
                    </Text>
                  ),
                right,
              ),
            ]}
          />
        </Card>
      )}
    </>
  );
}
