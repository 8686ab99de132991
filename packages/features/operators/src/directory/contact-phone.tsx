import { Can } from '@evcs/access';
import { revealOperatorPhone } from '@evcs/contract/operators';
import { useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';

export function ContactPhone({ id, masked }: { id: string; masked: string }) {
  const { t } = useLingui();
  const [whole, setWhole] = useState<string | null>(null);
  const reveal = useCommand(revealOperatorPhone, {
    success: t`This viewing was recorded in the system log`,
    onDone: ({ contactPhone }) => setWhole(contactPhone),
  });
  return (
    whole ?? (
      <>
        {masked}
        <Can permission="operator:edit">
          <Anchor component="button" inherit ml={8} onClick={() => reveal.run({ id })}>
            {t`Show whole number`}
          </Anchor>
        </Can>
      </>
    )
  );
}
