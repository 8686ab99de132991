import {
  freezeOperator,
  type OperatorStanding,
  switchAccess,
  unfreezeOperator,
} from '@evcs/contract/operators';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { ConfirmDialog, field, FormDialog, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { isFrozen } from './standing.tsx';

const { on, off, testing } = operatorAccessStatus.code;

/** What staff can do to an operator's access as it stands, and the dialog that is open for it. */
export function useAccessActions() {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const permission = 'operator:control' as const;

  function actionsFor(operator: OperatorStanding) {
    const { id, name, accessStatus, liveRequestedAt } = operator;
    const subject = `${name} (${id})`;

    const change = (label: string, consequence: string, to?: number) => {
      const destructive = to === undefined || to === off;
      const form = {
        title: label,
        submitLabel: label,
        destructive,
        fields: [field.longText('message', t`Message to the operator`)],
        success: t`Done. The operator has been told.`,
        onClose,
        children: (
          <>
            <Text fw={600}>{subject}</Text>
            <Text c="dimmed" mt={4}>
              {consequence}
            </Text>
          </>
        ),
      };
      const onClick = () =>
        open(
          to === undefined ? (
            <FormDialog {...form} endpoint={freezeOperator} values={{ id }} />
          ) : (
            <FormDialog {...form} endpoint={switchAccess} values={{ id, accessStatus: to }} />
          ),
        );
      return { label, permission, destructive, onClick };
    };

    const unfreeze = {
      label: t`Unfreeze`,
      permission,
      destructive: false,
      onClick: () =>
        open(
          <ConfirmDialog
            endpoint={unfreezeOperator}
            values={{ id }}
            title={t`Unfreeze`}
            subject={subject}
            consequence={t`It gets back the access that it had.`}
            submitLabel={t`Unfreeze`}
            destructive={false}
            success={t`Done. The operator has been told.`}
            onClose={onClose}
          />,
        ),
    };

    const onlyChecked = t`Its messages are checked, answered and logged, and change no business data.`;
    return [
      isFrozen(operator) && unfreeze,
      accessStatus !== on &&
        change(
          t`Switch access on`,
          t`Its stations, statuses and bills count from now on, and appear in every console.`,
          on,
        ),
      liveRequestedAt !== null && change(t`Decline, and keep testing`, onlyChecked, testing),
      accessStatus !== testing && change(t`Switch to testing`, onlyChecked, testing),
      accessStatus !== off &&
        change(t`Switch access off`, t`Its messages are refused. Its data stays.`, off),
      !isFrozen(operator) &&
        change(
          t`Freeze`,
          t`Its messages are refused, and the platform stops calling it, until it is unfrozen. Its data stays.`,
        ),
    ].filter((action) => action !== false);
  }

  return { dialog, actionsFor };
}
