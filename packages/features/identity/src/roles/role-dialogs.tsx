import { labels } from '@evcs/contract/labels';
import { createRole, removeRole, type Role, updateRole } from '@evcs/contract/roles';
import { ConfirmDialog, field, FormDialog, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { consoles } from './consoles.ts';

interface RoleDialogProps {
  role: Role;
  onClose: () => void;
}

function useDetails() {
  const { t } = useLingui();
  return [field.text('name', t`Role name`), field.longText('description', t`What it is for`)];
}

/** Opens a role's permissions, if this account has that screen. */
export function useOpenPermissions() {
  const { linkTo } = usePage();
  return ({ id }: { id: string }) => {
    const href = linkTo('roleAuth', { role: id });
    if (href) location.assign(href);
  };
}

/** Adds a role, or a copy of `role` when that is given. */
export function AddRole({ role, onClose }: { role?: Role; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const options = consoles.map(({ value, label }) => ({ value, label: text(label) }));
  return (
    <FormDialog
      endpoint={createRole}
      title={role ? `${t`Copy role`} · ${role.name}` : t`Add role`}
      fields={[
        ...useDetails(),
        field.select('audience', labels.console, options, { disabled: role !== undefined }),
      ]}
      values={{ audience: role?.audience ?? 'operations', copyOf: role?.id }}
      success={t`The role was added`}
      onDone={useOpenPermissions()}
      onClose={onClose}
    />
  );
}

export function EditRole({ role, onClose }: RoleDialogProps) {
  const { t } = useLingui();
  return (
    <FormDialog
      endpoint={updateRole}
      title={t`Edit role`}
      fields={useDetails()}
      values={role}
      success={t`The role was saved`}
      onClose={onClose}
    />
  );
}

export function RemoveRole({ role, onClose }: RoleDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      endpoint={removeRole}
      values={{ id: role.id }}
      title={t`Delete role`}
      subject={role.name}
      consequence={t`Only a role that nobody holds can be deleted. This cannot be undone.`}
      submitLabel={t`Delete`}
      success={t`The role was deleted`}
      onClose={onClose}
    />
  );
}
