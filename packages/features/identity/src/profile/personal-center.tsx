import { labels } from '@evcs/contract/labels';
import { getProfile } from '@evcs/contract/profile';
import { userLabels } from '@evcs/contract/users';
import {
  Card,
  CardStack,
  FieldGrid,
  LoadingState,
  QueryFailure,
  StatusBadge,
  useCheckedQuery,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Avatar, Box, Button, Divider, Group, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { AvatarButtons } from './avatar-buttons.tsx';
import { OwnSignIns } from './own-sign-ins.tsx';
import { PasswordDialog, ProfileDialog } from './profile-dialogs.tsx';

export function PersonalCenter() {
  const { t } = useLingui();
  const { data: profile, error, retry } = useCheckedQuery(getProfile, {});
  const [dialog, setDialog] = useState<'profile' | 'password'>();
  const close = () => setDialog(undefined);

  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (!profile) return <LoadingState />;
  return (
    <CardStack>
      <Card>
        <Group justify="space-between" align="flex-start">
          <Group wrap="nowrap" gap={20}>
            <Avatar
              src={profile.avatar}
              size={84}
              color="accent"
              variant="filled"
              alt={t`Your picture`}
            >
              {Array.from(profile.displayName)[0]?.toUpperCase()}
            </Avatar>
            <Box>
              <Group gap={8}>
                <Title fz={20} fw={600} style={{ overflowWrap: 'anywhere' }}>
                  {profile.displayName}
                </Title>
                {profile.roleNames.map((name) => (
                  <StatusBadge key={name} tone="info">
                    {name}
                  </StatusBadge>
                ))}
              </Group>
              <Text c="dimmed" mb={6}>
                {profile.username}
              </Text>
              <AvatarButtons hasPicture={profile.avatar !== null} />
            </Box>
          </Group>
          <Group gap={8}>
            <Button variant="default" onClick={() => setDialog('password')}>
              {t`Change password`}
            </Button>
            <Button onClick={() => setDialog('profile')}>{t`Edit profile`}</Button>
          </Group>
        </Group>
        <Divider my={16} color="var(--evcs-border)" />
        <FieldGrid
          record={profile}
          fields={(column) => [
            column.text('phone', labels.phone),
            column.text('email', userLabels.email),
            column.text('departmentName', userLabels.department),
            column.text('scopeName', labels.scope),
            column.time('createdAt', t`Account created`),
          ]}
        />
      </Card>
      <OwnSignIns />
      {dialog === 'profile' && <ProfileDialog profile={profile} onClose={close} />}
      {dialog === 'password' && <PasswordDialog onClose={close} />}
    </CardStack>
  );
}
