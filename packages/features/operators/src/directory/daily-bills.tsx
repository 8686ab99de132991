import type { BillDay } from '@evcs/contract/operators';
import { Card, TrendChart } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Flex, Text } from '@mantine/core';

export function DailyBills({ days }: { days: BillDay[] }) {
  const { t } = useLingui();
  const title = t`Bills pushed each day`;
  const series = [
    { label: t`Bills booked`, kind: 'bar' as const, values: days.map((day) => day.booked) },
    { label: t`Bills held`, kind: 'line' as const, values: days.map((day) => day.held) },
    { label: t`Bills refused`, kind: 'line' as const, values: days.map((day) => day.refused) },
  ];
  return (
    <Card title={title} note={t`By the day they arrived`}>
      {series.some(({ values }) => values.some(Boolean)) ? (
        <Flex direction="column" mih={240}>
          <TrendChart title={title} periods={days.map(({ day }) => day)} series={series} />
        </Flex>
      ) : (
        <Text c="dimmed">{t`No bill was booked, held or refused through the feed in these days.`}</Text>
      )}
    </Card>
  );
}
