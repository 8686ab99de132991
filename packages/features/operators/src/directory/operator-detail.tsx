import { Can } from '@evcs/access';
import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import {
  type BillDay,
  getOperator,
  operatorLabels,
  revealOperatorPhone,
} from '@evcs/contract/operators';
import { linkMode, operatorAuditStatus, operatorType } from '@evcs/domain/enums';
import {
  builtFigures,
  Card,
  DetailPage,
  KeyFigures,
  LinkButton,
  SectionTitle,
  TrendChart,
  usageFigures,
  useCommand,
  usePage,
  useText,
} from '@evcs/ui';
import type { SupervisionPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Flex, Text } from '@mantine/core';
import { type ComponentType, Suspense, useState } from 'react';
import { LinkOverview } from '../links/link-overview.tsx';
import { QualityFindings } from '../messages/quality-findings.tsx';
import { AccessButtons } from './access-buttons.tsx';
import { OperatorAlarms } from './operator-alarms.tsx';
import { Standing } from './standing.tsx';

function DailyBills({ days }: { days: BillDay[] }) {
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

function ContactPhone({ id, masked }: { id: string; masked: string }) {
  const { t } = useLingui();
  const [whole, setWhole] = useState<string | null>(null);
  const reveal = useCommand(revealOperatorPhone, {
    success: t`This viewing was recorded in the system log`,
    onDone: ({ contactPhone }) => setWhole(contactPhone),
  });
  return (
    whole ?? (
      <>
        {masked}
        <Can permission="operator:edit">
          <Anchor component="button" inherit ml={8} onClick={() => reveal.run({ id })}>
            {t`Show whole number`}
          </Anchor>
        </Can>
      </>
    )
  );
}

function Activity({ operator }: { operator: OutputOf<typeof getOperator> }) {
  const { t } = useLingui();
  const { operatorId, recent, dailyBills } = operator;
  const { from, to } = recent;
  const { orders, ...sums } = usageFigures(recent.usage);
  const href = usePage().linkTo('orderList', { operatorId, from, to });
  return (
    <>
      {Boolean(operator.alarms) && (
        <Can permission="alarm:read">
          <OperatorAlarms operatorId={operatorId} />
        </Can>
      )}
      <SectionTitle note={`${from} – ${to}`}>{t`Last 30 days`}</SectionTitle>
      <KeyFigures figures={[{ ...orders, href }, ...Object.values(sums)]} />
      {operator.linkMode === linkMode.code.feed && (
        <>
          {dailyBills && <DailyBills days={dailyBills} />}
          <Can permission="link:read">
            <LinkOverview id={operatorId} />
          </Can>
          <Can permission="message:read">
            <Card title={t`Data quality`}>
              <QualityFindings operatorId={operatorId} />
            </Card>
          </Can>
        </>
      )}
    </>
  );
}

interface OperatorSlots {
  Notices: ComponentType<SupervisionPanelProps>;
  Findings?: ComponentType<SupervisionPanelProps>;
  Grades?: ComponentType<SupervisionPanelProps>;
}

export function OperatorDetail({ Notices, Findings, Grades }: OperatorSlots) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const lists = ['stationList', 'pileList', 'connectorList'] as const;
  return (
    <DetailPage
      endpoint={getOperator}
      name={({ name }) => name}
      status={(operator) => <Standing operator={operator} />}
      actions={(operator) => (
        <>
          <LinkButton href={linkTo('operatorEdit', { id: operator.id })}>{t`Edit`}</LinkButton>
          <LinkButton href={linkTo('link', { id: operator.id })}>{t`Link settings`}</LinkButton>
          <LinkButton
            href={linkTo('statement', { operatorId: operator.id })}
          >{t`Statement`}</LinkButton>
          <AccessButtons operator={operator} />
        </>
      )}
      figures={({ operatorId, onlineRate, ...built }) => [
        ...builtFigures(built).map((figure, index) => ({
          ...figure,
          href: lists[index] && linkTo(lists[index], { operatorId }),
        })),
        {
          label: text(operatorLabels.onlineRate),
          value: onlineRate === null ? null : onlineRate * 100,
          places: 1,
          unit: '%',
          hint: t`Connectors that are not offline, of those whose status is known. A silent operator's are not known.`,
          href: linkTo('equipmentMonitor', { operatorId }),
        },
      ]}
      fields={(column) => [
        column.id('operatorId', 'OperatorID'),
        column.id('creditCode', operatorLabels.creditCode),
        column.enumeration('type', operatorLabels.operatorType, operatorType),
        column.enumeration('linkMode', operatorLabels.linkMode, linkMode),
        column.status('auditStatus', operatorLabels.reviewStatus, operatorAuditStatus),
        column.text('contactName', operatorLabels.contact),
        column.custom(
          'contactPhone',
          operatorLabels.contactPhone,
          ({ id, version, contactPhone }) =>
            contactPhone && <ContactPhone key={version} id={id} masked={contactPhone} />,
        ),
        column.text('address', labels.address),
        column.time('accessOnAt', operatorLabels.liveSince),
        column.time('lastBillAt', labels.lastBill),
      ]}
    >
      {(operator) => (
        <>
          <Activity operator={operator} />
          <Suspense>
            <Notices operatorId={operator.operatorId} />
            {Findings && <Findings operatorId={operator.operatorId} />}
            {Grades && <Grades operatorId={operator.operatorId} />}
          </Suspense>
        </>
      )}
    </DetailPage>
  );
}
