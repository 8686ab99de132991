import { enableUser, revealUser, type User } from '@evcs/contract/users';
import type { Audience } from '@evcs/domain/audiences';
import type { Permission } from '@evcs/domain/permissions';
import { useCommand, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import type { ComponentType } from 'react';
import {
  DisableUser,
  RejectUser,
  ResetFactor,
  ResetPassword,
  RevealedNumbers,
  SignOutUser,
} from './user-dialogs.tsx';
import { AddUser, ApproveUser, EditUser, type UserDialogProps } from './user-forms.tsx';

/** What can be done to a user in each status, and the dialog that is open for it. */
export function useUserActions() {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const enable = useCommand(enableUser, { success: t`The user was enabled` });
  const reveal = useCommand(revealUser, {
    success: t`This viewing was recorded in the system log`,
    onDone: (numbers) => open(<RevealedNumbers {...numbers} onClose={onClose} />),
  });

  function actionsFor(user: User) {
    const { id, status, audience, phone, idNumber } = user;
    const action = (label: string, permission: Permission, onClick: () => void) => ({
      label,
      permission,
      onClick,
    });
    const opener = (Form: ComponentType<UserDialogProps>) => () =>
      open(<Form user={user} onClose={onClose} />);
    const revealing =
      phone || idNumber
        ? [action(t`Show whole numbers`, 'user:reveal', () => reveal.run({ id }))]
        : [];

    // The operator window's requests are decided with their operator's application.
    if (status === 'requested' && audience === 'operator') return revealing;
    if (status === 'requested') {
      return [
        action(t`Approve the request`, 'user:approve', opener(ApproveUser)),
        ...revealing,
        { ...action(t`Reject the request`, 'user:approve', opener(RejectUser)), destructive: true },
      ];
    }
    return [
      action(t`Edit`, 'user:edit', opener(EditUser)),
      action(t`Reset password`, 'user:reset-password', opener(ResetPassword)),
      ...(user.hasSecondFactor
        ? [action(t`Reset the second factor`, 'user:reset-factor', opener(ResetFactor))]
        : []),
      ...(user.isLocked ? [action(t`Unlock`, 'user:disable', () => enable.run({ id }))] : []),
      ...revealing,
      ...(status === 'disabled'
        ? [action(t`Enable`, 'user:disable', () => enable.run({ id }))]
        : [
            action(t`Sign out everywhere`, 'user:disable', opener(SignOutUser)),
            { ...action(t`Disable`, 'user:disable', opener(DisableUser)), destructive: true },
          ]),
    ];
  }

  const add = (audience: Audience) => open(<AddUser audience={audience} onClose={onClose} />);
  return { dialog, add, actionsFor };
}
