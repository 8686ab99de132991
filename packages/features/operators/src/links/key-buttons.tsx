import { Can } from '@evcs/access';
import { type KeySet, type Link, revealLinkKeys } from '@evcs/contract/links';
import { useCommand, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { EnterKeys, RotateKeys, ShownKeys } from './key-dialogs.tsx';

const small = { size: 'xs', variant: 'default' };

function useKeys(link: Link, direction: 'inbound' | 'outbound', title: string) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const show = (keys: KeySet) => open(<ShownKeys title={title} keys={keys} onClose={onClose} />);
  const { run, isPending } = useCommand(revealLinkKeys, {
    success: t`This viewing was recorded in the system log`,
    onDone: show,
  });
  const revealButton = (
    <Button {...small} loading={isPending} onClick={() => run({ id: link.id, direction })}>
      {t`Show keys`}
    </Button>
  );
  return { dialog, open, onClose, show, revealButton };
}

export function InboundKeyButtons({ link }: { link: Link }) {
  const { t } = useLingui();
  const keys = useKeys(link, 'inbound', t`Keys for the operator's calls to the platform`);
  const rotate = () =>
    keys.open(<RotateKeys link={link} onClose={keys.onClose} onDone={keys.show} />);
  return (
    <Can permission="link:keys">
      {keys.revealButton}
      <Button {...small} onClick={rotate}>{t`Rotate keys`}</Button>
      {keys.dialog}
    </Can>
  );
}

export function OutboundKeyButtons({ link }: { link: Link }) {
  const { t } = useLingui();
  const keys = useKeys(link, 'outbound', t`Keys for the platform's calls to the operator`);
  const enter = () => keys.open(<EnterKeys link={link} onClose={keys.onClose} />);
  return (
    <Can permission="link:keys">
      {link.outboundKeysAt && keys.revealButton}
      <Button {...small} onClick={enter}>{t`Enter keys`}</Button>
      {keys.dialog}
    </Can>
  );
}
