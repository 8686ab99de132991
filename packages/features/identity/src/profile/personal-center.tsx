import { labels } from '@evcs/contract/labels';
import { getProfile, listOwnSignIns } from '@evcs/contract/profile';
import { logLabels, logResults } from '@evcs/contract/system-log';
import { userLabels } from '@evcs/contract/users';
import { optionsOf } from '@evcs/domain/text';
import {
  Card,
  CardStack,
  FieldGrid,
  filter,
  ListCard,
  LoadingState,
  QueryFailure,
  StatusBadge,
  useCheckedQuery,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Avatar, Box, Button, Divider, Group, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { ResultBadge } from '../system-log/result-badge.tsx';
import { AvatarButtons } from './avatar-buttons.tsx';
import { PasswordDialog, ProfileDialog } from './profile-dialogs.tsx';
import { OwnApiKeys } from '../api-keys/api-keys.tsx';
import { SecondFactorCard } from './second-factor-card.tsx';

function OwnSignIns() {
  const { t } = useLingui();
  return (
    <ListCard
      note={t`If one of these was not you, change your password.`}
      endpoint={listOwnSignIns}
      title={t`My sign-ins`}
      filters={[filter.select('result', labels.result, optionsOf(logResults))]}
      columns={(column) => [
        column.time('time', labels.time),
        column.text('action', logLabels.event),
        column.custom('succeeded', labels.result, (entry) => <ResultBadge {...entry} />),
        column.text('address', logLabels.ipAddress),
        column.text('detail', logLabels.detail),
      ]}
      emptyHint={t`Each sign-in to your account appears here, failed ones too.`}
    />
  );
}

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
      <SecondFactorCard left={profile.recoveryCodes} />
      <OwnSignIns />
      <OwnApiKeys />
      {dialog === 'profile' && <ProfileDialog profile={profile} onClose={close} />}
      {dialog === 'password' && <PasswordDialog onClose={close} />}
    </CardStack>
  );
}
