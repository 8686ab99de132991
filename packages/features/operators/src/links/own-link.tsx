import { Can } from '@evcs/access';
import { askToGoLive, getOwnLink, type Link } from '@evcs/contract/links';
import { operatorAccessStatus } from '@evcs/domain/enums';
import { ConfirmDialog, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { isFrozen } from '../directory/standing.tsx';
import { LinkPage } from './link-page.tsx';

function GoLive({ link }: { link: Link }) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const isTesting = link.accessStatus === operatorAccessStatus.code.testing;
  if (!isTesting || isFrozen(link) || link.liveRequestedAt) return null;

  const ask = () =>
    open(
      <ConfirmDialog
        endpoint={askToGoLive}
        values={{ id: link.id }}
        title={t`Ask to go live`}
        subject={link.name}
        consequence={t`Staff are told, and look at your checklist. Their answer comes to your notices. Once you are live, everything you push counts, so stop sending test data.`}
        submitLabel={t`Send the request`}
        destructive={false}
        success={t`Staff have been told`}
        onClose={onClose}
      />,
    );
  return (
    <Can permission="link:edit">
      <Button onClick={ask}>{t`Ask to go live`}</Button>
      {dialog}
    </Can>
  );
}

export const OwnLink = () => (
  <LinkPage endpoint={getOwnLink} action={(link) => <GoLive link={link} />} />
);
