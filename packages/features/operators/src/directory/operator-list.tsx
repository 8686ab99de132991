import { labels } from '@evcs/contract/labels';
import { listOperators, type Operator, operatorLabels } from '@evcs/contract/operators';
import {
  linkMode,
  operatorAccessStatus,
  operatorAuditStatus,
  operatorFreeze,
  operatorType,
} from '@evcs/domain/enums';
import {
  filter,
  formatNumber,
  formatPercent,
  LinkButton,
  ListPage,
  PageLink,
  StatusBadge,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { unhandledOf } from './operator-alarms.tsx';
import { Standing } from './standing.tsx';
import { useAccessActions } from './use-access-actions.tsx';

export function OperatorList() {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const { dialog, actionsFor } = useAccessActions();

  const screensOf = ({ id }: Operator) =>
    [
      { label: t`Edit`, href: linkTo('operatorEdit', { id }) },
      { label: t`Link settings`, href: linkTo('link', { id }) },
    ].flatMap(({ label, href }) => (href ? [{ label, onClick: () => location.assign(href) }] : []));

  return (
    <>
      <ListPage
        endpoint={listOperators}
        title={t`Operators`}
        filters={[
          filter.search(labels.nameOrId),
          filter.enumeration('accessStatus', operatorLabels.accessStatus, operatorAccessStatus),
          filter.enumeration('type', operatorLabels.operatorType, operatorType),
          filter.enumeration('linkMode', operatorLabels.linkMode, linkMode),
          filter.enumeration('freezeStatus', operatorLabels.freezeStatus, operatorFreeze),
          filter.enumeration('auditStatus', operatorLabels.reviewStatus, operatorAuditStatus),
        ]}
        columns={(column) => [
          column.text('name', labels.operator, {
            link: ({ id }) => ({ kind: 'operator', id }),
            maxWidth: 200,
          }),
          column.id('operatorId', 'OperatorID'),
          column.enumeration('type', operatorLabels.operatorType, operatorType),
          column.custom('accessStatus', operatorLabels.accessStatus, (row) => (
            <Standing operator={row} />
          )),
          column.custom(
            'alarms',
            labels.alarms,
            ({ operatorId, alarms }) =>
              alarms ? (
                <PageLink to="alarmList" query={unhandledOf(operatorId)}>
                  <StatusBadge tone="danger">{formatNumber(alarms)}</StatusBadge>
                </PageLink>
              ) : (
                formatNumber(alarms)
              ),
            { align: 'right' },
          ),
          column.enumeration('linkMode', operatorLabels.linkMode, linkMode),
          column.status('auditStatus', operatorLabels.reviewStatus, operatorAuditStatus, {
            hidden: true,
          }),
          column.status('freezeStatus', operatorLabels.freezeStatus, operatorFreeze, {
            hidden: true,
          }),
          column.custom(
            'stations',
            labels.stations,
            ({ operatorId, stations }) => (
              <PageLink to="stationList" query={{ operatorId }}>
                {formatNumber(stations)}
              </PageLink>
            ),
            { align: 'right' },
          ),
          column.number('piles', labels.piles),
          column.number('connectors', labels.connectors),
          column.number('ratedKw', labels.ratedPowerSum, { unit: 'kW' }),
          column.custom(
            'onlineRate',
            operatorLabels.onlineRate,
            (row) => formatPercent(row.onlineRate),
            {
              align: 'right',
            },
          ),
          column.energy('yesterdayKwh', operatorLabels.yesterdayEnergy),
          column.time('lastBillAt', labels.lastBill),
          column.text('contactName', operatorLabels.contact, { hidden: true }),
          column.text('contactPhone', operatorLabels.contactPhone, { hidden: true }),
        ]}
        actions={
          <>
            <LinkButton
              href={linkTo('applicationList', {
                auditStatus: String(operatorAuditStatus.code.pending),
              })}
            >{t`Review applications`}</LinkButton>
            <LinkButton variant="filled" href={linkTo('operatorNew')}>{t`Add operator`}</LinkButton>
          </>
        }
        rowActions={(operator) => [...screensOf(operator), ...actionsFor(operator)]}
        emptyHint={t`Add an operator here, or approve an application made in the operator window.`}
      />
      {dialog}
    </>
  );
}
