import { enableMember, type Member, revealMember } from '@evcs/contract/members';
import type { Permission } from '@evcs/domain/permissions';
import { useCommand, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { StartCharge } from '../charges/start-charge.tsx';
import { RechargeForm } from '../wallets/recharge-dialogs.tsx';
import { DisableMember, MemberForm, RevealedMember } from './member-dialogs.tsx';

const action = (
  label: string,
  permission: Permission,
  onClick: () => void,
  destructive = false,
) => ({
  label,
  permission,
  onClick,
  destructive,
});

/** What can be done for a member, the most usual first, and the dialog that is open for it. */
export function useMemberActions() {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const enable = useCommand(enableMember, { success: t`The member was enabled` });
  const reveal = useCommand(revealMember, {
    success: t`This viewing was recorded in the system log`,
    onDone: (numbers) => open(<RevealedMember {...numbers} onClose={onClose} />),
  });

  function actionsFor(member: Member) {
    const { id } = member;
    const props = { member, onClose };
    const always = [
      action(t`Edit`, 'member:edit', () => open(<MemberForm {...props} />)),
      action(t`Show whole numbers`, 'member:reveal', () => reveal.run({ id })),
    ];
    if (member.disabled) {
      return [action(t`Enable`, 'member:edit', () => enable.run({ id })), ...always];
    }
    return [
      action(t`Record a recharge`, 'wallet:recharge', () => open(<RechargeForm {...props} />)),
      action(t`Start charging`, 'order:control', () => open(<StartCharge {...props} />)),
      ...always,
      action(t`Disable`, 'member:edit', () => open(<DisableMember {...props} />), true),
    ];
  }

  return { dialog, actionsFor, add: () => open(<MemberForm onClose={onClose} />) };
}
