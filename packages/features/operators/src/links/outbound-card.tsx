import { Can } from '@evcs/access';
import {
  approveLinkUrls,
  type Link,
  linkLabels,
  rejectLinkUrls,
  saveLinkUrls,
} from '@evcs/contract/links';
import { operatorLabels } from '@evcs/contract/operators';
import { Card, ConfirmDialog, field, FieldGrid, FormDialog, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { OutboundKeyButtons } from './key-buttons.tsx';
import { UrlStatus } from './url-status.tsx';

interface DialogProps {
  link: Link;
  onClose: () => void;
}

function EditUrls({ link: { id, version, baseUrl, tokenUrl }, onClose }: DialogProps) {
  const { t } = useLingui();
  return (
    <FormDialog
      endpoint={saveLinkUrls}
      values={{ id, version, baseUrl: baseUrl ?? '', tokenUrl }}
      title={t`Operator's URL`}
      width={560}
      fields={[
        field.text('baseUrl', operatorLabels.baseUrl, {
          description: t`Everything before the interface's name.`,
          placeholder: 'https://api.example.com/evcs/v1',
        }),
        field.text('tokenUrl', t`Base URL for query_token`, {
          description: t`Only if it differs.`,
        }),
      ]}
      success={t`The URL was saved`}
      onClose={onClose}
    >
      <Text c="dimmed">{t`When an operator changes its URL, the platform's calls pause until staff approve it. Pushes go on.`}</Text>
    </FormDialog>
  );
}

function ReviewUrls({ link, approves, onClose }: DialogProps & { approves: boolean }) {
  const { t } = useLingui();
  const form = {
    values: { id: link.id, version: link.version },
    subject: [link.baseUrl, link.tokenUrl].filter(Boolean).join(' · '),
    success: t`Done. The operator has been told.`,
    onClose,
  };
  return approves ? (
    <ConfirmDialog
      {...form}
      endpoint={approveLinkUrls}
      title={t`Approve the URL`}
      consequence={t`The platform's server will call this address. Check that it is the operator's own.`}
      submitLabel={t`Approve`}
      destructive={false}
    />
  ) : (
    <ConfirmDialog
      {...form}
      endpoint={rejectLinkUrls}
      title={t`Reject the URL`}
      consequence={t`The URL is removed, and the operator reads your reason in its notices.`}
      reason="reason"
      submitLabel={t`Reject`}
    />
  );
}

export function OutboundCard({ link }: { link: Link }) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const review = (approves: boolean) => () =>
    open(<ReviewUrls link={link} approves={approves} onClose={onClose} />);

  const actions = (
    <>
      <Can permission="link:edit">
        <Button
          size="xs"
          variant="default"
          onClick={() => open(<EditUrls link={link} onClose={onClose} />)}
        >{t`Set the URL`}</Button>
      </Can>
      <OutboundKeyButtons link={link} />
    </>
  );
  const status = (
    <Group gap={8}>
      <UrlStatus link={link} />
      {link.urlStatus === 'pending' && (
        <Can permission="link:approve">
          <Button size="compact-sm" variant="light" onClick={review(true)}>{t`Approve`}</Button>
          <Button size="compact-sm" variant="default" onClick={review(false)}>{t`Reject`}</Button>
        </Can>
      )}
    </Group>
  );

  return (
    <Card title={t`The platform calls the operator`} actions={actions}>
      <Text c="dimmed" mb={12}>{t`For pulls. The operator issues these keys.`}</Text>
      <FieldGrid
        record={link}
        fields={(column) => [
          column.text('baseUrl', t`Operator's URL`),
          column.id('platformId', t`OperatorID in these calls`),
          column.time('outboundKeysAt', t`Keys entered`),
          column.custom('urlStatus', linkLabels.urlStatus, () => status),
          ...(link.tokenUrl ? [column.text('tokenUrl', t`Base URL for query_token`)] : []),
        ]}
      />
      {dialog}
    </Card>
  );
}
