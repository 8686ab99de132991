import { formatDateTime } from '@evcs/domain/time';
import { useLingui } from '@lingui/react/macro';
import { IconMaximize, IconX } from '@tabler/icons-react';
import type { Region } from '../station-map/use-region.ts';
import { useClock } from './use-clock.ts';
import classes from './wall.module.css';

interface WallHeaderProps {
  region: Region;
  updatedAt: number | undefined;
  isStale: boolean;
  onFullScreen: () => void;
  onLeave: () => void;
}

export function WallHeader({ region, updatedAt, isStale, onFullScreen, onLeave }: WallHeaderProps) {
  const { t } = useLingui();
  const now = useClock(formatDateTime);
  const place = region.name;
  const time = updatedAt && formatDateTime(new Date(updatedAt)).slice(5, 16);
  const stale = time ? t`Not updated since ${time}` : t`No data. Trying again`;
  return (
    <header className={classes.header}>
      <time>
        <b>{now.slice(11)}</b> {now.slice(0, 10)}
      </time>
      <h1>{t`${place} charging network`}</h1>
      <div>
        {region.isDemo && <span>{t`Generated demo data`}</span>}
        <output data-stale={isStale || undefined}>
          {isStale ? stale : time ? t`Live` : t`Connecting`}
        </output>
        <button type="button" aria-label={t`Full screen`} onClick={onFullScreen}>
          <IconMaximize size="1.2em" aria-hidden />
        </button>
        <button type="button" aria-label={t`Leave the wall display`} onClick={onLeave}>
          <IconX size="1.2em" aria-hidden />
        </button>
      </div>
    </header>
  );
}
