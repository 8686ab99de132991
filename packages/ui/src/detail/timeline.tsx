import type { Tone } from '@evcs/domain/enums';
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatTime } from '../values/format.ts';
import classes from './detail.module.css';

interface TimelineEvent {
  at: string;
  title: string;
  detail?: ReactNode;
  tone?: Tone;
}

export const Timeline = ({ events }: { events: TimelineEvent[] }) => (
  <ol className={classes.timeline}>
    {events.map(({ at, title, detail, tone = 'neutral' }, index) => (
      <li key={index} data-tone={tone}>
        <Text span fw={500}>
          {title}
        </Text>
        <time dateTime={at}>{formatTime(at)}</time>
        {detail && (
          <Text component="div" c="dimmed">
            {detail}
          </Text>
        )}
      </li>
    ))}
  </ol>
);
