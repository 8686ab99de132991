import { queryFor } from '@evcs/api-client';
import { assetLabels, type StationOverview } from '@evcs/contract/assets';
import { getStationPower, type PowerReading } from '@evcs/contract/power';
import { addDays } from '@evcs/domain/time';
import {
  Card,
  formatNumber,
  QueryFailure,
  TrendChart,
  useReloading,
  useText,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Select } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';

/** Readings come every 15 minutes, so a longer wait than this means that one is missing. */
const gapMinutes = 25;

const ticks = Array.from({ length: 9 }, (_, step) => ({
  position: step * 180,
  label: `${String(step * 3).padStart(2, '0')}:00`,
}));

const clockOf = ({ at }: PowerReading) => at.slice(11, 16);
const minuteOf = ({ at }: PowerReading) => Number(at.slice(11, 13)) * 60 + Number(at.slice(14, 16));

/** An empty point after the last reading before a gap breaks the line there. */
const pointsOf = (readings: PowerReading[]) =>
  readings.flatMap((reading, index) => {
    const point = { minute: minuteOf(reading), clock: clockOf(reading), kw: reading.kw };
    const next = readings[index + 1];
    const isBeforeGap = next && minuteOf(next) - point.minute > gapMinutes;
    return isBeforeGap ? [point, { minute: point.minute + 15, clock: '', kw: null }] : [point];
  });

/** The day's curve of real-time power. A station that has no readings shows nothing. */
export function StationPower({ station }: { station: Pick<StationOverview, 'id' | 'ratedKw'> }) {
  const { t } = useLingui();
  const text = useText();
  const today = useToday();
  const [day, setDay] = useState<string>();
  const { data, error, refetch } = useQuery({
    ...queryFor(getStationPower, { id: station.id, day }),
    placeholderData: keepPreviousData,
  });
  useReloading([getStationPower], 60);
  const title = t`Real-time power`;
  if (error && !data) {
    return (
      <Card title={title}>
        <QueryFailure error={error} onRetry={() => void refetch()} />
      </Card>
    );
  }
  if (!data?.peak) return null;

  const points = pointsOf(data.readings);
  const [kw, time] = [formatNumber(data.peak.kw, 1), clockOf(data.peak)];
  const names = { [today]: t`Today`, [addDays(today, -1)]: t`Yesterday` };
  const { ratedKw } = station;
  return (
    <Card
      title={title}
      note={t`Peak ${kw} kW at ${time}`}
      actions={
        <Select
          aria-label={t`Day shown`}
          w={140}
          allowDeselect={false}
          value={day ?? data.day}
          data={data.days.map((value) => ({ value, label: names[value] ?? value }))}
          onChange={(chosen) => setDay(chosen ?? undefined)}
        />
      }
    >
      <TrendChart
        title={title}
        periods={points.map(({ clock }) => clock)}
        positions={points.map(({ minute }) => minute)}
        ticks={ticks}
        series={[
          {
            kind: 'line',
            label: title,
            unit: 'kW',
            places: 1,
            values: points.map((point) => point.kw),
          },
        ]}
        marked={{ period: time, label: `${kw} kW` }}
        reference={
          ratedKw
            ? {
                value: ratedKw,
                label: `${text(assetLabels.ratedPower)} ${formatNumber(ratedKw)} kW`,
              }
            : undefined
        }
      />
    </Card>
  );
}
