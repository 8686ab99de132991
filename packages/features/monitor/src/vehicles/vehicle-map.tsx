import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { getSite } from '@evcs/contract/site';
import {
  getTrack,
  getVehicle,
  listNearbyStations,
  listVehicles,
  mapVehicles,
  vehicleLabels,
} from '@evcs/contract/vehicles';
import { carType, vehicleAlarmLevel, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import {
  changeQuery,
  filter,
  KeyFigures,
  ListPage,
  LoadingState,
  type Query,
  type QueryChange,
  useCheckedQuery,
  usePage,
  useReloading,
} from '@evcs/ui';
import { BaseMap } from '@evcs/ui/map';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Suspense } from 'react';
import { ChosenLayers } from './chosen-layers.tsx';
import { FleetLayers, FleetLegend } from './fleet-layers.tsx';
import { vehicleColumns } from './vehicle-columns.tsx';
import { VehiclePanel } from './vehicle-panel.tsx';
import classes from './vehicles.module.css';

const reloaded = [mapVehicles, listVehicles, getVehicle, getTrack, listNearbyStations];

export function VehicleMap() {
  const { t } = useLingui();
  const { query, setQuery, linkTo } = usePage();
  const { vin } = query;
  const change = (values: QueryChange) => setQuery(changeQuery(query, values));
  const province = useQuery(queryFor(getSite, {})).data?.provinceCode;
  const { data: fleet, failed } = useCheckedQuery(mapVehicles, changeQuery(query, {}));

  useReloading(reloaded, 30, { isMonitor: true });

  const narrowed = (by: Query) =>
    linkTo('vehicleMap', changeQuery(query, { vin: undefined, page: undefined, ...by }));
  const parkedCharging = String(vehicleChargingState.code.parkedCharging);

  return (
    <div className={classes.page}>
      <KeyFigures
        loading={!fleet && !failed}
        figures={[
          { label: t`Connected vehicles`, value: fleet?.vehicles },
          {
            label: t`Parked and charging`,
            value: fleet?.parkedCharging,
            href: narrowed({ chargingState: parkedCharging }),
          },
          { label: t`Alarming`, value: fleet?.alarming, href: narrowed({ alarming: 'yes' }) },
          {
            label: t`Thermal event`,
            value: fleet?.thermalEvents,
            href: narrowed({ alarmLevel: String(vehicleAlarmLevel.code.four) }),
          },
        ]}
      />
      <div className={classes.split} data-chosen={vin}>
        <div className={classes.map}>
          <Suspense fallback={<LoadingState />}>
            {province && (
              <BaseMap label={t`Vehicle map`} region={province}>
                <FleetLayers fleet={fleet} onChoose={(chosen) => change({ vin: chosen })} />
                {vin && <ChosenLayers vin={vin} />}
              </BaseMap>
            )}
          </Suspense>
          <FleetLegend fleet={fleet} />
        </div>
        <div>
          {vin ? (
            <div className={classes.panel}>
              <VehiclePanel vin={vin} onChange={change} />
            </div>
          ) : (
            <VehicleList onChange={change} />
          )}
        </div>
      </div>
    </div>
  );
}

function VehicleList({ onChange }: { onChange: (change: QueryChange) => void }) {
  const { t } = useLingui();
  return (
    <ListPage
      endpoint={listVehicles}
      title={t`Vehicles`}
      filters={[
        filter.search(labels.vin),
        filter.enumeration('chargingState', vehicleLabels.chargingState, vehicleChargingState),
        filter.enumeration('state', vehicleLabels.vehicleState, vehicleState),
        filter.enumeration('carType', labels.carType, carType),
        filter.enumeration('alarmLevel', vehicleLabels.alarmLevel, vehicleAlarmLevel),
        filter.select('alarming', t`Alarming`, [
          { value: 'yes', label: { zh: '有报警', en: 'Any alarm' } },
        ]),
      ]}
      columns={(column) => [
        column.custom('id', labels.vin, ({ id }) => (
          <Anchor component="button" inherit onClick={() => onChange({ vin: id })}>
            {id}
          </Anchor>
        )),
        ...vehicleColumns(column),
      ]}
      rowActions={({ id, position }) => [
        { label: t`Locate`, disabled: !position, onClick: () => onChange({ vin: id }) },
        {
          label: t`Nearby stations`,
          disabled: !position,
          onClick: () => onChange({ vin: id, show: 'stations' }),
        },
      ]}
      emptyHint={t`Vehicles appear once a GB/T 32960 gateway posts their reports, with the token set in EVCS_GATEWAY_TOKEN.`}
    />
  );
}
