import { labels } from '@evcs/contract/labels';
import { nearbyKm } from '@evcs/contract/vehicles';
import {
  Card,
  CardStack,
  DayInput,
  EmptyState,
  FieldGrid,
  formatNumber,
  LoadingState,
  LocalTable,
  type QueryChange,
  QueryFailure,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Tabs } from '@mantine/core';
import { useChosen } from './use-chosen.ts';
import { vehicleColumns } from './vehicle-columns.tsx';

interface PanelProps {
  vin: string;
  onChange: (change: QueryChange) => void;
}

export function VehiclePanel({ vin, onChange }: PanelProps) {
  const { t } = useLingui();
  const { vehicle, isNearby } = useChosen(vin);
  const back = () => onChange({ vin: undefined, show: undefined, day: undefined });
  return (
    <CardStack>
      <Card
        title={vin}
        actions={
          <Button variant="default" size="xs" onClick={back}>{t`Back to the vehicles`}</Button>
        }
      >
        {vehicle.error && (
          <QueryFailure error={vehicle.error} onRetry={() => void vehicle.refetch()} />
        )}
        {vehicle.isPending && <LoadingState />}
        {vehicle.isSuccess && <FieldGrid record={vehicle.data} fields={vehicleColumns} />}
      </Card>
      {vehicle.isSuccess && (
        <Card flush>
          <Tabs
            value={isNearby ? 'stations' : 'track'}
            onChange={(show) => onChange({ show: show ?? undefined })}
          >
            <Tabs.List>
              <Tabs.Tab value="track" h={44}>{t`Track`}</Tabs.Tab>
              <Tabs.Tab value="stations" h={44}>{t`Nearby stations`}</Tabs.Tab>
            </Tabs.List>
            <Tabs.Panel value="track">
              <Track vin={vin} onChange={onChange} />
            </Tabs.Panel>
            <Tabs.Panel value="stations">
              {vehicle.data.position ? (
                <Stations vin={vin} />
              ) : (
                <EmptyState title={t`This vehicle has reported no position`} />
              )}
            </Tabs.Panel>
          </Tabs>
        </Card>
      )}
    </CardStack>
  );
}

function Track({ vin, onChange }: PanelProps) {
  const { t } = useLingui();
  const text = useText();
  const { day, track } = useChosen(vin);
  const { data, error } = track;
  const keptDays = data?.keptDays;
  return (
    <Stack p={16}>
      <DayInput
        label={text(labels.day)}
        value={day}
        onChange={(next) => onChange({ day: next ?? undefined })}
      />
      {error && <QueryFailure error={error} onRetry={() => void track.refetch()} />}
      {data?.points.length === 0 && (
        <EmptyState
          title={t`No positions on this day`}
          description={t`Tracks are kept for ${keptDays} days.`}
        />
      )}
      {data?.points[0] && (
        <FieldGrid
          record={{ ...data, first: data.points[0].at, last: data.points.at(-1)?.at }}
          fields={(column) => [
            column.number('distance', t`Distance driven`, { unit: 'km', places: 1 }),
            column.number('topSpeed', t`Top speed`, { unit: 'km/h', places: 1 }),
            column.time('first', t`First position`),
            column.time('last', t`Last position`),
          ]}
        />
      )}
    </Stack>
  );
}

function Stations({ vin }: { vin: string }) {
  const { t } = useLingui();
  const { data, error, refetch } = useChosen(vin).stations;
  if (error) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  if (data?.length === 0) return <EmptyState title={t`No station in use within ${nearbyKm} km`} />;
  return (
    <LocalTable
      title={t`Nearby stations`}
      rows={data}
      rowKey={({ id }) => id}
      columns={(column) => [
        column.text('name', labels.station, {
          link: ({ id }) => ({ kind: 'station', id }),
          maxWidth: 240,
        }),
        column.operator(),
        column.number('distance', t`Distance`, { unit: 'km', places: 2 }),
        column.custom(
          'idle',
          t`Idle / all connectors`,
          ({ idle, connectors }) => `${formatNumber(idle)} / ${formatNumber(connectors)}`,
          { align: 'right' },
        ),
      ]}
    />
  );
}
