import { listOperators, type Operator } from '@evcs/contract/operators';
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
  ListPage,
  PageLink,
  StatusBadge,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { LinkButton } from './link-button.tsx';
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
          filter.search(t`Name or id`),
          filter.enumeration('accessStatus', t`Access status`, operatorAccessStatus),
          filter.enumeration('type', t`Operator type`, operatorType),
          filter.enumeration('linkMode', t`Link mode`, linkMode),
          filter.enumeration('freezeStatus', t`Freeze status`, operatorFreeze),
          filter.enumeration('auditStatus', t`Review status`, operatorAuditStatus),
        ]}
        columns={(column) => [
          column.text('name', t`Operator`, {
            link: ({ id }) => ({ kind: 'operator', id }),
            maxWidth: 200,
          }),
          column.id('operatorId', 'OperatorID'),
          column.enumeration('type', t`Operator type`, operatorType),
          column.custom('accessStatus', t`Access status`, (row) => <Standing operator={row} />),
          column.custom(
            'alarms',
            t`Alarms`,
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
          column.enumeration('linkMode', t`Link mode`, linkMode),
          column.status('auditStatus', t`Review status`, operatorAuditStatus, { hidden: true }),
          column.status('freezeStatus', t`Freeze status`, operatorFreeze, { hidden: true }),
          column.custom(
            'stations',
            t`Stations`,
            ({ operatorId, stations }) => (
              <PageLink to="stationList" query={{ operatorId }}>
                {formatNumber(stations)}
              </PageLink>
            ),
            { align: 'right' },
          ),
          column.number('piles', t`Piles`),
          column.number('connectors', t`Connectors`),
          column.number('ratedKw', t`Rated power`, { unit: 'kW' }),
          column.custom('onlineRate', t`Online rate`, (row) => formatPercent(row.onlineRate), {
            align: 'right',
          }),
          column.energy('yesterdayKwh', t`Yesterday's energy`),
          column.time('lastBillAt', t`Last bill`),
          column.text('contactName', t`Contact`, { hidden: true }),
          column.text('contactPhone', t`Contact phone`, { hidden: true }),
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
