import { Can } from '@evcs/access';
import type { Link } from '@evcs/contract/links';
import { Card, FieldGrid, useDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { OptionsDialog, useOptionFields } from './options-dialog.tsx';

export function OptionsCard({ link }: { link: Link }) {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  const { options, dialects } = link;
  const { dialect, switches, freshness } = useOptionFields(link);
  const spoken = dialects.find(({ value }) => value === options.dialect);
  const edit = () => open(<OptionsDialog link={link} onClose={onClose} />);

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
          column.custom(dialect.key, dialect.label, () => spoken && text(spoken.label)),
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
