import {
  awardLabels as names,
  listRecoveries,
  recordRecovery,
  type Recovery,
} from '@evcs/contract/grant-awards';
import { programmeLabels } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import {
  filter,
  FormDialog,
  ListPage,
  RecordLink,
  StatusBadge,
  useDialog,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { money, transferFields } from './parts.tsx';

export function RecoveryList() {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  const [due, recovered, record] = [t`To be recovered`, t`Recovered`, t`Record the recovery`];
  const form = ({ award, pile, station, amount }: Recovery) => (
    <FormDialog
      endpoint={recordRecovery}
      title={record}
      values={{ id: award, pile: pile.id }}
      fields={transferFields()}
      success={t`The recovery is recorded`}
      onClose={onClose}
    >
      <Text fw={600}>{[station.name, pile.name, money(amount)].join(' · ')}</Text>
    </FormDialog>
  );
  return (
    <>
      <ListPage
        endpoint={listRecoveries}
        title={text(names.recoveries)}
        filters={[
          filter.search(t`Station or pile`),
          filter.select('state', labels.status, [
            { value: 'due', label: due },
            { value: 'recovered', label: recovered },
          ]),
          ...filter.where(),
        ]}
        columns={(column) => [
          column.record('pile', labels.pileId, 'pile'),
          column.custom(
            'station',
            labels.station,
            ({ award, station }) => (
              <RecordLink kind="award" id={award}>
                {station.name}
              </RecordLink>
            ),
            { maxWidth: 240 },
          ),
          column.custom('state', labels.status, ({ recovery }) => (
            <StatusBadge tone={recovery ? 'success' : 'warning'}>
              {recovery ? recovered : due}
            </StatusBadge>
          )),
          column.text('grantedOn', names.grantedOn),
          column.text('leftOn', names.leftOn),
          column.money('granted', programmeLabels.amount),
          column.money('amount', names.due),
          column.custom('reference', names.reference, ({ recovery }) => recovery?.reference),
          column.operator(),
          column.record('programme', programmeLabels.programme, 'programme', { hidden: true }),
        ]}
        rowActions={(row) =>
          row.recovery
            ? []
            : [{ label: record, permission: 'grant:pay', onClick: () => open(form(row)) }]
        }
        emptyHint={t`A pile that leaves service too soon after its construction grant is listed here.`}
      />
      {dialog}
    </>
  );
}
