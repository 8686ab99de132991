import { labels } from '@evcs/contract/labels';
import { type Vehicle, vehicleLabels } from '@evcs/contract/vehicles';
import { carType, vehicleAlarmLevel, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import type { ColumnBuilders } from '@evcs/ui';

export const vehicleColumns = (column: ColumnBuilders<Vehicle>) => [
  column.status('state', vehicleLabels.vehicleState, vehicleState),
  column.status('chargingState', vehicleLabels.chargingState, vehicleChargingState),
  column.status('alarmLevel', vehicleLabels.alarmLevel, vehicleAlarmLevel),
  column.custom(
    'soc',
    'SOC',
    // GB/T 32960's markers for abnormal and invalid values are the same in every one-byte field.
    (vehicle) => vehicle.soc ?? column.enumeration('socMarker', '', vehicleState).render(vehicle),
    { unit: '%', align: 'right' },
  ),
  column.time('reportedAt', vehicleLabels.reportTime),
  column.number('speed', vehicleLabels.speed, { unit: 'km/h', places: 1 }),
  column.number('odometer', vehicleLabels.odometer, { unit: 'km', places: 1 }),
  column.enumeration('carType', labels.carType, carType, { hidden: true }),
];
