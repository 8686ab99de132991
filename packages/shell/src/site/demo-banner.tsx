import { useLingui } from '@lingui/react/macro';
import { Progress } from '@mantine/core';
import { IconFlask } from '@tabler/icons-react';
import classes from './demo-banner.module.css';
import { useSite } from './use-site.ts';

export function DemoBanner() {
  const { t } = useLingui();
  const demo = useSite()?.demo;
  if (!demo) return null;

  const percent = Math.floor(demo.progress * 100);
  return (
    <aside className={classes.banner} aria-label={t`Demo`}>
      <IconFlask size={14} aria-hidden />
      <strong>{t`Demo`}</strong>
      <span
        className={classes.note}
      >{t`All data is generated, and the companies are fictional.`}</span>
      {percent < 100 && (
        <span className={classes.progress}>
          {t`Generating history: ${percent}%`}
          <Progress
            value={percent}
            size={4}
            w={72}
            color="var(--evcs-warning)"
            aria-label={t`History generated`}
          />
        </span>
      )}
    </aside>
  );
}
