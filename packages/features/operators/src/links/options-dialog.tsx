import { type Link, saveLinkOptions } from '@evcs/contract/links';
import { field, FormDialog, Notice, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

export function useOptionFields({ dialects }: Link) {
  const { t } = useLingui();
  const text = useText();
  const dialect = field.select(
    'dialect',
    t`Dialect`,
    dialects.map(({ value, label }) => ({ value, label: text(label) })),
    {
      description: t`Decides what the operator's codes mean, and which calls the platform makes.`,
    },
  );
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

  return { dialect, switches, freshness };
}

interface OptionsDialogProps {
  link: Link;
  /** The dialect that the form starts with, in place of the link's. */
  suggested?: string;
  onClose: () => void;
}

export function OptionsDialog({ link, suggested, onClose }: OptionsDialogProps) {
  const { t } = useLingui();
  const { id, version, options } = link;
  const { dialect, switches, freshness } = useOptionFields(link);
  return (
    <FormDialog
      endpoint={saveLinkOptions}
      values={{ id, version, ...options, dialect: suggested ?? options.dialect }}
      title={t`Protocol options`}
      fields={[dialect, ...switches, freshness]}
      preview={(typed) =>
        typed.dialect !== options.dialect && (
          <Notice tone="warning">
            {t`One code can mean different things in two dialects. Stored site and equipment types are read again at the next full pull, which a live link queues when you save.`}
          </Notice>
        )
      }
      success={t`The options were saved`}
      onClose={onClose}
    />
  );
}
