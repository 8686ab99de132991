import { labels } from '@evcs/contract/labels';
import { getFeedDays } from '@evcs/contract/workbench';
import {
  Card,
  CardStack,
  changeQuery,
  FilterFailure,
  LocalTable,
  PageLink,
  useCheckedQuery,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Title } from '@mantine/core';
import { IconArrowLeft } from '@tabler/icons-react';
import { messageColumns, weekAgoColumns } from './feed-columns.tsx';
import { FeedStations } from './feed-stations.tsx';

/** One operator's feed: which stations lack bills, and since which day. */
export function OperatorFeed({ operatorId }: { operatorId: string }) {
  const { t } = useLingui();
  const text = useText();
  const { query, setQuery, linkTo } = usePage();
  const result = useCheckedQuery(getFeedDays, { operatorId });
  const title = t`The last 14 days`;
  const screens = [
    { label: t`Messages`, href: linkTo('messageList', { operatorId }) },
    { label: text(labels.alarms), href: linkTo('alarmList', { operatorId }) },
    { label: t`Link settings`, href: linkTo('link', { id: operatorId }) },
  ].filter(({ href }) => href);

  return (
    <CardStack>
      <Group gap={8}>
        <Button
          variant="default"
          leftSection={<IconArrowLeft size={16} aria-hidden />}
          onClick={() => setQuery(changeQuery({}, { day: query.day }))}
        >{t`All operators`}</Button>
        <Title order={2} fz={18} ml={8} mr="auto">
          {result.data?.operatorName ?? operatorId}
        </Title>
        {screens.map(({ label, href }) => (
          <Button key={label} component="a" variant="default" href={href}>
            {label}
          </Button>
        ))}
      </Group>
      {result.failed ? (
        <FilterFailure
          result={result}
          filters={[]}
          query={query}
          onChange={(change) => setQuery(changeQuery(query, change))}
        />
      ) : (
        <>
          <FeedStations operatorId={operatorId} />
          <Card
            title={title}
            note={t`Messages and bills count on the day they arrived, and orders on the day they ended.`}
            flush
          >
            <LocalTable
              title={title}
              rows={result.data?.days}
              rowKey={({ day }) => day}
              columns={(column) => [
                column.custom('day', labels.day, ({ day }) => (
                  <PageLink to="workbench" query={{ ...query, day }}>
                    {day}
                  </PageLink>
                )),
                ...messageColumns(column, ({ day }) => ({ operatorId, day })),
                ...weekAgoColumns(column, ({ day }) => ({ operatorId, day })),
              ]}
            />
          </Card>
        </>
      )}
    </CardStack>
  );
}
