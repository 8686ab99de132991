import { listFindings } from '@evcs/contract/messages';
import { findingDays } from '@evcs/domain/messages';
import { Card, CardStack, KeyFigures, PageLink, useCheckedQuery } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { QualityFindings } from './quality-findings.tsx';

export function DataQuality() {
  const { t } = useLingui();
  const totals = useCheckedQuery(listFindings, { pageSize: 1 }).data?.totals;
  return (
    <CardStack>
      {totals && (
        <KeyFigures
          figures={[
            { label: t`Messages in ${findingDays} days`, value: totals.received },
            { label: t`Refused messages`, value: totals.refused },
            { label: t`Booked bills`, value: totals.booked },
            { label: t`Bills held or conflicting`, value: totals.held },
          ]}
        />
      )}
      <Card
        title={t`Data quality`}
        note={t`The last ${findingDays} days`}
        actions={
          <PageLink to="messageList" query={{ result: 'refused' }}>
            {t`See refused messages`}
          </PageLink>
        }
      >
        <QualityFindings />
      </Card>
    </CardStack>
  );
}
