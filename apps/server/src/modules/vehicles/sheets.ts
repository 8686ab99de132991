import { labels } from '@evcs/contract/labels';
import { type Vehicle, vehicleLabels } from '@evcs/contract/vehicles';
import { carType, vehicleAlarmLevel, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const vehicleSheet = sheetOf<Vehicle>({ zh: '车辆', en: 'Vehicles' }, (column) => [
  column.text(labels.vin, (vehicle) => vehicle.id),
  column.code(labels.carType, carType, (vehicle) => vehicle.carType),
  column.code(vehicleLabels.vehicleState, vehicleState, (vehicle) => vehicle.state),
  column.code(
    vehicleLabels.chargingState,
    vehicleChargingState,
    (vehicle) => vehicle.chargingState,
  ),
  column.code(vehicleLabels.alarmLevel, vehicleAlarmLevel, (vehicle) => vehicle.alarmLevel),
  column.count(labels.soc, (vehicle) => vehicle.soc, '%'),
  column.number(vehicleLabels.speed, (vehicle) => vehicle.speed, 'km/h'),
  column.number(vehicleLabels.odometer, (vehicle) => vehicle.odometer, 'km'),
  column.number(labels.longitude, (vehicle) => vehicle.position?.lng, 'GCJ-02'),
  column.number(labels.latitude, (vehicle) => vehicle.position?.lat, 'GCJ-02'),
  column.time(vehicleLabels.reportTime, (vehicle) => vehicle.reportedAt),
]);
