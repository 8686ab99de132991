import { Can } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { getSubsidy, subsidyLabels } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import {
  Card,
  CardSplit,
  DetailPage,
  FieldGrid,
  formatNumber,
  Notice,
  StatusBadge,
  useText,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { isPending, subjectOf } from './applications.tsx';
import { AwardSteps } from './award-steps.tsx';
import { useDecisions } from './decision-dialogs.tsx';
import { useTermsText } from './describe-terms.ts';

export function SubsidyDetail() {
  const { t } = useLingui();
  const text = useText();
  const words = useTermsText();
  const { dialog, approve, reject } = useDecisions();
  return (
    <>
      <DetailPage
        endpoint={getSubsidy}
        name={subjectOf}
        status={({ status }) => (
          <StatusBadge tone={subsidyStatus.tone(status)}>
            {text(subsidyStatus.label(status))}
          </StatusBadge>
        )}
        notice={(subsidy) =>
          isPending(subsidy) && subsidy.memberDisabled ? (
            <Notice tone="warning">{t`The member is disabled. The subsidy can be approved once they are enabled again.`}</Notice>
          ) : (
            subsidy.awaitsPayment && (
              <Notice tone="warning">{t`The order is unpaid. Its subsidy can be approved once it is paid.`}</Notice>
            )
          )
        }
        actions={(subsidy) =>
          isPending(subsidy) && (
            <Can permission="subsidy:approve">
              <Button variant="default" onClick={() => reject([subsidy.id], subjectOf(subsidy))}>
                {t`Reject the subsidy`}
              </Button>
              <Button
                disabled={subsidy.awaitsPayment || subsidy.memberDisabled}
                onClick={() => approve([subsidy.id], subjectOf(subsidy))}
              >
                {t`Approve the subsidy`}
              </Button>
            </Can>
          )
        }
        figures={({ claimed, awarded, withdrawn, budget, budgetLeft }) => [
          { label: text(subsidyLabels.claimed), value: claimed, unit: yuan },
          { label: text(subsidyLabels.awarded), value: awarded, unit: yuan },
          { label: text(subsidyLabels.withdrawn), value: withdrawn, unit: yuan },
          {
            label: t`Budget left`,
            value: budgetLeft,
            unit: yuan,
            note: `${text(labels.budget)} ¥${formatNumber(budget)}`,
          },
        ]}
        fields={(field) => [
          field.record('member', labels.member, 'member'),
          field.record('order', labels.orderNumber, 'order'),
          field.time('endTime', labels.endTime),
          field.time('createdAt', labels.createdAt),
          field.text('decidedBy', subsidyLabels.reviewedBy),
          field.time('decidedAt', labels.reviewedAt),
          field.text('reason', labels.reason),
        ]}
      >
        {(subsidy) => (
          <CardSplit>
            <AwardSteps subsidy={subsidy} />
            <Card title={t`The rule as it stood`}>
              <FieldGrid
                record={subsidy.terms}
                fields={(field) => [
                  field.custom('condition', t`Condition`, words.condition),
                  field.custom('result', subsidyLabels.value, words.result),
                  field.custom('cap', subsidyLabels.memberCap, words.cap),
                  field.custom('dates', t`In force on`, words.dates),
                  field.custom('cities', t`Cities covered`, words.cities),
                ]}
              />
            </Card>
          </CardSplit>
        )}
      </DetailPage>
      {dialog}
    </>
  );
}
