import { Can } from '@evcs/access';
import type { OperatorStanding } from '@evcs/contract/operators';
import { useLingui } from '@lingui/react/macro';
import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { useAccessActions } from './use-access-actions.tsx';

/** The buttons are filled, to stand out, while the operator waits for an answer. */
export function AccessButtons({ operator }: { operator: OperatorStanding }) {
  const { t } = useLingui();
  const { dialog, actionsFor } = useAccessActions();
  return (
    <Can permission="operator:control">
      <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button
            variant={operator.liveRequestedAt ? 'filled' : 'default'}
            rightSection={<IconChevronDown size={16} aria-hidden />}
          >{t`Change access`}</Button>
        </Menu.Target>
        <Menu.Dropdown>
          {actionsFor(operator).map(({ label, destructive, onClick }) => (
            <Menu.Item
              key={label}
              c={destructive ? 'var(--evcs-danger)' : undefined}
              onClick={onClick}
            >
              {label}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {dialog}
    </Can>
  );
}
