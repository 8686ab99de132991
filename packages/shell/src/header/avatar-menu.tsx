import { fileUrl } from '@evcs/api-client';
import { systemCode } from '@evcs/domain/enums';
import { useHelpPage } from '@evcs/ui/help';
import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Avatar, Box, Group, Menu, Text } from '@mantine/core';
import { IconHelp, IconLogout, IconUser } from '@tabler/icons-react';
import { useConsole } from '../console-store.ts';
import type { Account } from '../session/session-store.ts';
import { signOut } from '../session/sign-out.ts';
import classes from './tool-button.module.css';

const Picture = ({ src, size }: { src?: string; size: number }) => (
  <Avatar src={src ? fileUrl(src) : null} size={size} color="accent" variant="filled" alt="">
    <IconUser size={size * 0.6} aria-hidden />
  </Avatar>
);

export function AvatarMenu({ account }: { account: Account }) {
  const { t } = useLingui();
  const text = useText();
  const guide = useHelpPage(`guides/${useConsole(({ audience }) => audience)}`);
  const { name, avatar, systemcode, scopeName } = account;
  const system = systemcode ? systemCode.parse(systemcode) : undefined;
  return (
    <Menu position="bottom-end" width={248}>
      <Menu.Target>
        <Box
          component="button"
          type="button"
          className={classes.tool}
          h={36}
          px={6}
          aria-label={t`Account: ${name}`}
        >
          <Picture src={avatar} size={26} />
          <Text span truncate maw={120} visibleFrom="sm">
            {name}
          </Text>
        </Box>
      </Menu.Target>
      <Menu.Dropdown>
        <Group p={10} gap={12} wrap="nowrap">
          <Picture src={avatar} size={40} />
          <Box miw={0}>
            <Text fw={600} lineClamp={2}>
              {name}
            </Text>
            <Text fz="xs" c="dimmed">
              {system === undefined ? systemcode : text(systemCode.label(system))}
            </Text>
            {scopeName && <Text fz="xs" c="dimmed">{t`Scope: ${scopeName}`}</Text>}
          </Box>
        </Group>
        <Menu.Divider />
        <Menu.Item
          component="a"
          href={guide}
          target="_blank"
          leftSection={<IconHelp size={16} />}
        >{t`Guide`}</Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => void signOut()}>
          {t`Sign out`}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
