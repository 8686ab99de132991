import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { listConnectors } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { startCharge, type StartedCharge } from '@evcs/contract/member-orders';
import { getMember } from '@evcs/contract/members';
import { connectorStatus } from '@evcs/domain/enums';
import {
  Dialog,
  field,
  FormDialog,
  LocalTable,
  Notice,
  useDialog,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor, Button, Stack, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { memberFields, type MemberRef, nameOf } from '../members/member-picker.tsx';
import { type PickerProps, SearchSelect, useSearch } from '../search-select.tsx';

const tones = { accepted: 'success', refused: 'danger', unanswered: 'warning' } as const;

function ConnectorPicker(props: PickerProps) {
  const text = useText();
  const search = useSearch();
  const { data } = useQuery({
    ...queryFor(listConnectors, { q: search.q }),
    placeholderData: keepPreviousData,
  });
  const found = data?.items.map(({ id, connectorId, station, status }) => ({
    value: id,
    label: [connectorId, station.name, status !== null && text(connectorStatus.label(status))]
      .filter(Boolean)
      .join(' · '),
  }));
  return (
    <SearchSelect
      {...props}
      search={search}
      placeholder={`${text(labels.connectorId)} / ${text(labels.station)}`}
      found={found}
    />
  );
}

function WalletWarnings({ id }: { id: string }) {
  const { t } = useLingui();
  // A bill may have emptied the wallets since the member's page was loaded.
  const { data: member } = useQuery({ ...queryFor(getMember, { id }), staleTime: 0 });
  if (!member) return null;
  const count = member.unpaidOrders;
  return (
    <>
      {member.walletsEmpty && (
        <Notice tone="warning">{t`Both of this member's wallets are empty. The order will stay unpaid until they recharge.`}</Notice>
      )}
      {count > 0 && <Notice tone="warning">{t`This member has unpaid orders: ${count}`}</Notice>}
    </>
  );
}

function OperatorAnswer({ started, onClose }: { started: StartedCharge; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const { id, orderNo, outcome, answer, warning, tariff } = started;
  const href = usePage().linkTo('order', { id });
  const price = { unit: t`¥/kWh` };
  return (
    <Dialog title={t`The operator's answer`} width={560} onClose={onClose}>
      <Stack gap={14}>
        <Notice tone={tones[outcome]}>{answer}</Notice>
        {warning && <Notice tone="warning">{warning}</Notice>}
        <Text>
          <Text span c="dimmed" mr={12}>
            {text(labels.orderNumber)}
          </Text>
          {href ? (
            <Anchor href={href} onClick={onClose}>
              {orderNo}
            </Anchor>
          ) : (
            orderNo
          )}
        </Text>
        {tariff.length > 0 && (
          <LocalTable
            title={t`Tariff`}
            rows={tariff}
            rowKey={({ from }) => from}
            columns={(column) => [
              column.text('from', labels.startTime),
              column.number('electricityPrice', labels.electricityFee, price),
              column.number('servicePrice', labels.serviceFee, price),
            ]}
          />
        )}
      </Stack>
    </Dialog>
  );
}

/** Shows the form that starts a charge, and then the operator's answer in its place. */
export function StartCharge({ member, onClose }: { member?: MemberRef; onClose: () => void }) {
  const { t } = useLingui();
  const [started, setStarted] = useState<StartedCharge>();
  if (started) return <OperatorAnswer started={started} onClose={onClose} />;
  return (
    <FormDialog
      endpoint={startCharge}
      title={t`Start charging`}
      width={560}
      values={{ id: member?.id }}
      fields={[
        ...memberFields(member),
        field.custom('connector', labels.connector, null, (props) => (
          <ConnectorPicker {...props} />
        )),
      ]}
      preview={({ id }) => typeof id === 'string' && <WalletWarnings id={id} />}
      submitLabel={t`Start charging`}
      success={t`The request was recorded`}
      staysOpen
      onDone={setStarted}
      onClose={onClose}
    >
      {member && <Text fw={600}>{nameOf(member)}</Text>}
      <Text c="dimmed">{t`The operator checks the connector, gives its tariff and starts. The member's wallets pay the bill.`}</Text>
    </FormDialog>
  );
}

export function StartChargeButton() {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  if (!can('order:control') || !can('member:read')) return null;
  return (
    <>
      <Button onClick={() => open(<StartCharge onClose={onClose} />)}>{t`Start charging`}</Button>
      {dialog}
    </>
  );
}
