import { type Contact, listContacts, revealContact } from '@evcs/contract/contacts';
import { labels } from '@evcs/contract/labels';
import { operatorLabels } from '@evcs/contract/operators';
import { filter, ListPage, useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useState } from 'react';

export function ContactList() {
  const { t } = useLingui();
  return (
    <ListPage
      endpoint={listContacts}
      title={t`Operators' contacts`}
      filters={[filter.search(t`Operator or contact`)]}
      columns={(column) => [
        column.text('operatorName', labels.operator),
        column.text('contactName', operatorLabels.contact),
        column.custom(
          'contactPhone',
          operatorLabels.contactPhone,
          (contact) => contact.contactPhone && <Phone {...contact} />,
        ),
        column.text('address', labels.address, { maxWidth: 320 }),
        column.id('creditCode', operatorLabels.creditCode),
        column.id('operatorId', labels.operatorId),
      ]}
      emptyHint={t`An operator is listed once it has a station in your scope.`}
    />
  );
}

function Phone({ id, contactPhone: masked }: Contact) {
  const { t } = useLingui();
  const [whole, setWhole] = useState<string | null>(null);
  const reveal = useCommand(revealContact, {
    success: t`This viewing was recorded in the system log`,
    onDone: ({ contactPhone }) => setWhole(contactPhone),
  });
  return (
    whole ?? (
      <>
        {masked}
        <Anchor
          component="button"
          inherit
          ml={8}
          onClick={() => reveal.run({ id })}
        >{t`Show whole number`}</Anchor>
      </>
    )
  );
}
