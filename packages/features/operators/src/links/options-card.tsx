import { Can } from '@evcs/access';
import { type Link, saveLinkOptions } from '@evcs/contract/links';
import { Card, field, FieldGrid, FormDialog, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';

export function OptionsCard({ link: { id, version, options } }: { link: Link }) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();
  const switches = [
    field.switch('lowerCaseSignature', t`Sign in lower case`, {
      description: t`For an operator that refuses an upper-case Sig.`,
    }),
    field.switch('uncheckedReplySignature', t`Skip the check of replies' Sig`, {
      description: t`For an operator that signs its replies wrongly.`,
    }),
    field.switch('supervisePrefix', t`Use the supervise_ prefix`, {
      description: t`Calls supervise_query_stations_info and supervise_query_station_status.`,
    }),
  ];
  const freshness = field.number('freshnessSeconds', t`TimeStamp tolerance (seconds)`, {
    description: t`Refuses a push whose TimeStamp is further from now. Leave it empty for no check.`,
  });

  const edit = () =>
    open(
      <FormDialog
        endpoint={saveLinkOptions}
        values={{ id, version, ...options }}
        title={t`Protocol options`}
        fields={[...switches, freshness]}
        success={t`The options were saved`}
        onClose={onClose}
      />,
    );

  return (
    <Card
      title={t`Protocol options`}
      actions={
        <Can permission="link:edit">
          <Button size="xs" variant="default" onClick={edit}>{t`Edit`}</Button>
        </Can>
      }
    >
      <FieldGrid
        record={options}
        fields={(column) => [
          ...switches.map(({ key, label }) =>
            column.custom(key, label, () => (options[key] ? t`Yes` : t`No`)),
          ),
          column.custom(
            freshness.key,
            freshness.label,
            () => options.freshnessSeconds ?? t`Not checked`,
          ),
        ]}
      />
      {dialog}
    </Card>
  );
}
