import type { Vehicle } from '@evcs/contract/vehicles';
import { carType, vehicleAlarmLevel, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const vehicleSheet = sheetOf<Vehicle>({ zh: '车辆', en: 'Vehicles' }, (column) => [
  column.text('车架号', 'VIN', (vehicle) => vehicle.id),
  column.code('车辆类型', 'Car type', carType, (vehicle) => vehicle.carType),
  column.code('车辆状态', 'Vehicle state', vehicleState, (vehicle) => vehicle.state),
  column.code(
    '充电状态',
    'Charging state',
    vehicleChargingState,
    (vehicle) => vehicle.chargingState,
  ),
  column.code('报警等级', 'Alarm level', vehicleAlarmLevel, (vehicle) => vehicle.alarmLevel),
  column.count('SOC（%）', 'SOC (%)', (vehicle) => vehicle.soc),
  column.number('车速（km/h）', 'Speed (km/h)', (vehicle) => vehicle.speed),
  column.number('累计里程（km）', 'Odometer (km)', (vehicle) => vehicle.odometer),
  column.number('经度（GCJ-02）', 'Longitude (GCJ-02)', (vehicle) => vehicle.position?.lng),
  column.number('纬度（GCJ-02）', 'Latitude (GCJ-02)', (vehicle) => vehicle.position?.lat),
  column.time('上报时间', 'Report time', (vehicle) => vehicle.reportedAt),
]);
