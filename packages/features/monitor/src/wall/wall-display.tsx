import {
  builtFigures,
  formatPercent,
  LoadingState,
  usageFigures,
  usePage,
  useReloading,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { type ComponentType, Suspense, useMemo, useRef } from 'react';
import { LiveKey } from '../station-map/live-key.tsx';
import { sumStations } from '../station-map/stations.ts';
import { type Region, useRegion } from '../station-map/use-region.ts';
import { HourlyCurve } from './hourly-curve.tsx';
import { Leaders, Panel, Readings } from './panels.tsx';
import { StateRing } from './state-ring.tsx';
import { useWall } from './use-wall.ts';
import { WallHeader } from './wall-header.tsx';
import { WallMap } from './wall-map.tsx';
import classes from './wall.module.css';
import { useAccess } from '@evcs/access';
import type { PlacePanelProps } from '@evcs/ui/page';
import { getAttention } from '@evcs/contract/overview';
import { getTargets } from '@evcs/contract/targets';
import { useFocusTrap, useWindowEvent } from '@mantine/hooks';

/** The home page's panels. */
type Slots = Partial<Record<'Targets' | 'Attention', ComponentType<PlacePanelProps>>>;

export function WallDisplay(slots: Slots) {
  const region = useRegion({});
  return region ? <Cover region={region} {...slots} /> : <LoadingState />;
}

/** It covers the console, and keeps the keyboard out of it. */
function Cover({ region, ...slots }: Slots & { region: Region }) {
  const { t } = useLingui();
  const { close } = usePage();
  const trap = useFocusTrap();
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && close());
  useReloading([getTargets, getAttention], 300, { isMonitor: true });
  return (
    <div
      ref={trap}
      className={classes.cover}
      role="dialog"
      aria-modal
      aria-label={t`Wall display`}
      tabIndex={-1}
      data-autofocus
    >
      <Wall region={region} onLeave={close} {...slots} />
    </div>
  );
}

function Wall({
  region,
  onLeave,
  Targets,
  Attention,
}: Slots & { region: Region; onLeave: () => void }) {
  const { t } = useLingui();
  const hasTargets = useAccess().can('target:read');
  const screen = useRef<HTMLDivElement>(null);
  const { totals, places, operators, busiest, stations, hourly, ...freshness } = useWall(
    region.parts,
  );
  const sums = useMemo(() => stations && sumStations(stations), [stations]);
  const use = usageFigures(totals);
  const toggleFullScreen = () =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : screen.current?.requestFullscreen());

  return (
    <div ref={screen} className={classes.wall}>
      <WallHeader
        region={region}
        {...freshness}
        onFullScreen={toggleFullScreen}
        onLeave={onLeave}
      />
      <div className={classes.side}>
        <Panel title={t`Facilities`}>
          <Readings className={classes.built} figures={builtFigures(sums)} />
        </Panel>
        <Panel title={t`Connectors now`}>
          <div className={classes.states}>
            <StateRing counts={sums}>
              <b>{formatPercent(sums?.onlineRate)}</b>
              {t`Online rate`}
            </StateRing>
            <LiveKey className={classes.stateList} counts={sums} />
          </div>
        </Panel>
        <Panel title={t`Energy by hour`} note={t`kWh; dashed is yesterday`}>
          <HourlyCurve {...hourly} />
        </Panel>
      </div>
      <div className={classes.middle}>
        <Readings
          className={classes.today}
          figures={[
            { ...use.energyKwh, label: t`Energy today` },
            { ...use.orders, label: t`Orders today` },
            { ...use.totalAmount, label: t`Amount today`, unit: t`yuan` },
            { ...use.chargingHours, label: t`Charging time today` },
          ]}
        />
        <WallMap region={region.code} stations={stations} places={places} />
        <p>{t`Brighter regions delivered more today. A dot is a station, in its connectors' main state.`}</p>
        <div className={classes.shared}>
          <Suspense>
            {Targets && hasTargets && (
              <Panel title={t`The year's targets`}>
                <div className={classes.targets}>
                  <Targets />
                </div>
              </Panel>
            )}
            {Attention && (
              <Panel title={t`Needs attention`}>
                <Attention />
              </Panel>
            )}
          </Suspense>
        </div>
      </div>
      <div className={classes.side}>
        <Leaders
          title={region.parts === 'city' ? t`City ranking` : t`County ranking`}
          items={places}
          rows={6}
        />
        <Leaders title={t`Operator ranking`} items={operators} rows={5} />
        <Leaders title={t`Busiest stations`} items={busiest} rows={5} />
      </div>
    </div>
  );
}
