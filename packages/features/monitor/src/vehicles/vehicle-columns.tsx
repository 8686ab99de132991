import type { Vehicle } from '@evcs/contract/vehicles';
import { carType, vehicleAlarmLevel, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import type { ColumnBuilders } from '@evcs/ui';
import { t } from '@lingui/core/macro';

export const vehicleColumns = (column: ColumnBuilders<Vehicle>) => [
  column.status('state', t`Vehicle state`, vehicleState),
  column.status('chargingState', t`Charging state`, vehicleChargingState),
  column.status('alarmLevel', t`Alarm level`, vehicleAlarmLevel),
  column.custom(
    'soc',
    'SOC',
    // The markers mean the same in every one-byte field.
    (vehicle) => vehicle.soc ?? column.enumeration('socMarker', '', vehicleState).render(vehicle),
    { unit: '%', align: 'right' },
  ),
  column.time('reportedAt', t`Report time`),
  column.number('speed', t`Speed`, { unit: 'km/h', places: 1 }),
  column.number('odometer', t`Odometer`, { unit: 'km', places: 1 }),
  column.enumeration('carType', t`Car type`, carType, { hidden: true }),
];
