import { useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getLink } from '@evcs/contract/links';
import { Notice, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { OptionsDialog } from './options-dialog.tsx';

interface DialectNoticeProps {
  operatorId: string;
  /** The dialect that the messages look like. */
  dialect: string;
  title: string;
  /** The evidence. */
  children: ReactNode;
}

/** Says that an operator seems to speak another dialect than its link's, and offers the setting. */
export function DialectNotice({ operatorId, dialect, title, children }: DialectNoticeProps) {
  const { t } = useLingui();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const { data: link } = useQuery({
    ...queryFor(getLink, { id: operatorId }),
    enabled: can('link:read'),
  });
  return (
    <>
      {link?.options.dialect !== dialect && (
        <Notice tone="warning">
          <Group justify="space-between" align="start" gap={12}>
            <div>
              <Text fw={600}>{title}</Text>
              <Text>{t`The link is set to another dialect, so codes may be misread and calls may fail.`}</Text>
              {children}
            </div>
            {link && can('link:edit') && (
              <Button
                size="xs"
                variant="default"
                onClick={() =>
                  open(<OptionsDialog link={link} suggested={dialect} onClose={onClose} />)
                }
              >
                {t`Set this dialect`}
              </Button>
            )}
          </Group>
        </Notice>
      )}
      {dialog}
    </>
  );
}
