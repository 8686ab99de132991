import { Can } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import {
  type ApiKey,
  createApiKey,
  getKeyPermissions,
  keyLabels as names,
  keyStates,
  listApiKeys,
  listOwnApiKeys,
  revokeApiKey,
  revokeOwnApiKey,
} from '@evcs/contract/api-keys';
import { labels } from '@evcs/contract/labels';
import { userLabels } from '@evcs/contract/users';
import { addMonths } from '@evcs/domain/time';
import {
  type ColumnBuilders,
  ConfirmDialog,
  Dialog,
  field,
  filter,
  FormDialog,
  LabelBadge,
  ListCard,
  ListPage,
  useDialog,
  useText,
  useToday,
} from '@evcs/ui';
import { ShownOnce } from '@evcs/ui/second-factor';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ScopeInput } from '../departments/scope-input.tsx';

const keyColumns = (column: ColumnBuilders<ApiKey>) => [
  column.text('name', labels.name, { maxWidth: 200 }),
  column.id('ending', names.ending),
  column.custom('state', labels.status, ({ state }) => <LabelBadge {...keyStates[state]} />),
  column.custom(
    'permissions',
    userLabels.permissions,
    (key) => key.permissions.map(({ name }) => name).join(' · '),
    { maxWidth: 300 },
  ),
  column.text('scopeName', labels.scope, { maxWidth: 180 }),
  column.text('endsOn', names.endsOn),
  column.time('usedAt', userLabels.lastUsed),
];

function useRevoking(endpoint: typeof revokeApiKey | typeof revokeOwnApiKey) {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  const label = t`Revoke`;
  const confirm = ({ id, name }: ApiKey) => (
    <ConfirmDialog
      endpoint={endpoint}
      title={text(endpoint.action)}
      values={{ id }}
      subject={name}
      consequence={t`A program that uses it is refused from its next call. This cannot be undone.`}
      submitLabel={label}
      success={t`The key is revoked`}
      onClose={onClose}
    />
  );
  const rowActions = (key: ApiKey) =>
    key.state === 'active' ? [{ label, destructive: true, onClick: () => open(confirm(key)) }] : [];
  return { dialog, open, onClose, rowActions };
}

export function ApiKeyList() {
  const { t } = useLingui();
  const text = useText();
  const { dialog, rowActions } = useRevoking(revokeApiKey);
  return (
    <>
      <ListPage
        endpoint={listApiKeys}
        title={text(names.keys)}
        filters={[filter.search(t`Key or username`)]}
        columns={(column) =>
          keyColumns(column).toSpliced(1, 0, column.text('username', userLabels.username))
        }
        rowActions={rowActions}
        emptyHint={t`Each account creates its own keys in the personal centre.`}
      />
      {dialog}
    </>
  );
}

export function OwnApiKeys() {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose, rowActions } = useRevoking(revokeOwnApiKey);
  return (
    <>
      <ListCard
        endpoint={listOwnApiKeys}
        title={text(names.keys)}
        columns={keyColumns}
        actions={
          <Can permission="api-key:create">
            <Button variant="default" onClick={() => open(<CreateKey onClose={onClose} />)}>
              {text(createApiKey.action)}
            </Button>
          </Can>
        }
        rowActions={rowActions}
        emptyHint={t`A key lets a program call the API for you, without your password.`}
      />
      {dialog}
    </>
  );
}

function CreateKey({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const [key, setKey] = useState<string>();
  const { data = [] } = useQuery(queryFor(getKeyPermissions, {}));
  const title = text(createApiKey.action);
  if (key) {
    return (
      <Dialog title={title} onClose={onClose}>
        <ShownOnce label={text(names.key)} secret={key} onDone={onClose}>
          {t`A program sends it to this console as “Authorization: Bearer”. Keep it now: it is not shown again.`}
        </ShownOnce>
      </Dialog>
    );
  }
  return (
    <FormDialog
      endpoint={createApiKey}
      title={title}
      values={{ endsOn: addMonths(today, 6) }}
      fields={[
        field.text('name', labels.name),
        field.multiSelect(
          'permissions',
          userLabels.permissions,
          data.map(({ id, name }) => ({ value: id, label: name })),
        ),
        field.custom('scope', labels.scope, null, (props) => (
          <ScopeInput {...props} inheritLabel={t`The same as mine`} />
        )),
        field.day('endsOn', names.endsOn),
      ]}
      submitLabel={t`Create`}
      success={t`The key is created`}
      staysOpen
      onDone={(created) => setKey(created.key)}
      onClose={onClose}
    />
  );
}
