import {
  type AuditFindingDetail,
  auditFindingLabels,
  getAuditFinding,
  listAuditedOrders,
} from '@evcs/contract/audit-findings';
import { labels } from '@evcs/contract/labels';
import { orderLabels } from '@evcs/contract/orders';
import { auditEventLabels, auditRuleLabels } from '@evcs/domain/audit-findings';
import {
  Card,
  CardSplit,
  DetailPage,
  FieldGrid,
  filter,
  formatNumber,
  ListCard,
  Notice,
  Timeline,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { FindingStatus, NoticeLink } from './badges.tsx';
import { IdleOrder, Overlap, OverPower } from './evidence/single-orders.tsx';
import { EnergyLeap, IdenticalOrders, Price, Utilisation } from './evidence/sums.tsx';
import { TwinStation } from './evidence/twin-station.tsx';
import { FindingActions } from './finding-actions.tsx';

interface Props {
  finding: AuditFindingDetail;
}

export function FindingDetail() {
  const { t } = useLingui();
  const text = useText();
  return (
    <DetailPage
      endpoint={getAuditFinding}
      name={({ rule, station }) => `${text(auditRuleLabels[rule])} · ${station.name}`}
      subtitle={({ month, summary }) => `${month} · ${summary}`}
      status={({ status }) => <FindingStatus status={status} />}
      actions={(finding) => <FindingActions finding={finding} />}
      notice={(finding) => <Difference finding={finding} />}
    >
      {(finding) => (
        <>
          <Evidence key={`${finding.id} ${finding.version}`} finding={finding} />
          <CardSplit>
            <Card title={t`Basic information`}>
              <FieldGrid
                record={finding}
                fields={(field) => [
                  field.record('station', labels.station, 'station'),
                  field.operator(),
                  field.place(),
                  field.number('orders', auditFindingLabels.orders),
                  field.energy('energyKwh', auditFindingLabels.energy),
                  field.custom(
                    'notice',
                    auditFindingLabels.notice,
                    ({ notice }) => notice && <NoticeLink {...notice} />,
                  ),
                ]}
              />
            </Card>
            <History finding={finding} />
          </CardSplit>
          <ListCard
            note={t`As they stood when it was last judged`}
            key={finding.id}
            endpoint={listAuditedOrders}
            title={text(auditFindingLabels.orders)}
            fixed={{ finding: finding.id }}
            filters={[filter.search(labels.orderNumber)]}
            columns={(column) => [
              column.id('orderNo', labels.orderNumber, {
                link: ({ id }) => ({ kind: 'order', id }),
              }),
              column.text('connectorId', labels.connectorId),
              column.time('startTime', labels.startTime),
              column.time('endTime', labels.endTime),
              column.duration('durationSeconds', orderLabels.duration),
              column.energy('energyKwh', labels.energy),
              column.money('totalAmount', labels.total),
            ]}
            emptyHint={t`The station had no orders on these days.`}
          />
        </>
      )}
    </DetailPage>
  );
}

function Evidence({ finding }: Props) {
  const { evidence } = finding;
  switch (evidence.rule) {
    case 'overlap':
      return <Overlap {...evidence} />;
    case 'idleOrder':
      return <IdleOrder {...evidence} />;
    case 'overPower':
      return <OverPower {...evidence} />;
    case 'utilisation':
      return <Utilisation {...evidence} />;
    case 'energyLeap':
      return <EnergyLeap {...evidence} />;
    case 'identicalOrders':
      return <IdenticalOrders {...evidence} />;
    case 'price':
      return <Price {...evidence} />;
    default:
      return <TwinStation evidence={evidence} finding={finding} />;
  }
}

function Difference({ finding: { status, latest, ...decided } }: Props) {
  const { t } = useLingui();
  if (status === 'lapsed')
    return (
      <Notice tone="info">{t`The audit no longer finds this. The page shows the evidence as it last stood.`}</Notice>
    );
  if (!latest) return null;
  const [ordersThen, kwhThen] = [formatNumber(decided.orders), formatNumber(decided.energyKwh)];
  const [ordersNow, kwhNow] = [formatNumber(latest.orders), formatNumber(latest.energyKwh)];
  return (
    <Notice tone="warning">
      {t`The decision was on ${ordersThen} orders and ${kwhThen} kWh. The audit now finds ${ordersNow} orders and ${kwhNow} kWh. The decision stands unless it is reopened.`}
    </Notice>
  );
}

function History({ finding }: Props) {
  const { t } = useLingui();
  const text = useText();
  const events = finding.history.map(({ at, event, actor, reason, orders, energyKwh }) => {
    const [count, kwh] = [formatNumber(orders), formatNumber(energyKwh)];
    const { label, tone } = auditEventLabels[event];
    const detail = actor ? `${actor} · ${reason}` : t`Orders: ${count}, with ${kwh} kWh`;
    return { at, tone, title: text(label), detail };
  });
  return (
    <Card title={t`History of the finding`}>
      <Timeline events={events} />
    </Card>
  );
}
