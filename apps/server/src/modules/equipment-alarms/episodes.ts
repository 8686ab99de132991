import { equipmentAlarmLevel } from '@evcs/domain/enums';

interface Details {
  level: number | null;
  type: number | null;
  note: string | null;
}

export interface AlarmEvent extends Details {
  at: Date;
  isRaised: boolean;
}

export interface Episode extends Details {
  /** Null while only the clearing has arrived. */
  raisedAt: Date | null;
  clearedAt: Date | null;
}

/** The listed levels run from the gravest. Any other level comes after them. */
export const gravityRank = (level: number | null): number =>
  equipmentAlarmLevel.options.find(({ value }) => value === level)?.value ?? Infinity;

const detailsOf = ({ level, type, note }: Details): Details => ({ level, type, note });

/**
 * Turns the events of one asset and code into episodes. The result depends on the events' own times,
 * and not on the order in which they came. With `followsClear`, an earlier episode has been cleared.
 */
export function episodesOf(events: readonly AlarmEvent[], followsClear: boolean): Episode[] {
  const episodes: Episode[] = [];
  const moments = [...Map.groupBy(events, ({ at }) => at.getTime())];
  for (const [, moment] of moments.toSorted(([one], [other]) => one - other)) {
    const raise = moment.find(({ isRaised }) => isRaised);
    const clear = moment.find(({ isRaised }) => !isRaised);
    const open = episodes.at(-1)?.clearedAt === null ? episodes.at(-1) : undefined;
    if (open && clear) {
      open.clearedAt = clear.at;
      // Within one second the order is unknown, and it is safer to show an alarm than to hide one.
      if (raise) episodes.push({ ...detailsOf(raise), raisedAt: raise.at, clearedAt: null });
    } else if (open && raise) {
      if (gravityRank(raise.level) < gravityRank(open.level)) Object.assign(open, detailsOf(raise));
    } else if (raise) {
      episodes.push({ ...detailsOf(raise), raisedAt: raise.at, clearedAt: clear?.at ?? null });
    } else if (clear && episodes.length === 0 && !followsClear) {
      episodes.push({ ...detailsOf(clear), raisedAt: null, clearedAt: clear.at });
    }
  }
  return episodes;
}

/**
 * Gives each episode the stored row that it continues, if there is one. A late message can move an
 * episode's start, and the row must stay the same so that nobody is notified twice.
 */
export function pairWithStored<Stored extends Episode>(
  episodes: readonly Episode[],
  stored: readonly Stored[],
): (Stored | undefined)[] {
  const free = stored.toSorted((one, other) => Number(one.raisedAt) - Number(other.raisedAt));
  return episodes.map(({ clearedAt }) => {
    const start = free[0]?.raisedAt;
    return !start || !clearedAt || start <= clearedAt ? free.shift() : undefined;
  });
}
