import { enumeration } from './enumeration.ts';

export const carType = enumeration({
  private: [1, '私家车', 'Private car'],
  taxi: [2, '出租车', 'Taxi'],
  rideHailing: [3, '网约车', 'Ride-hailing'],
  bus: [4, '公交车', 'Bus'],
  logistics: [5, '物流车', 'Logistics'],
  sanitation: [6, '环卫车', 'Sanitation'],
  official: [7, '公务车', 'Official car'],
  other: [255, '其他', 'Other'],
});

/** This and the following are GB/T 32960's codes. */
export const vehicleState = enumeration({
  on: [1, '启动', 'On', 'success'],
  off: [2, '熄火', 'Off'],
  other: [3, '其他', 'Other'],
  abnormal: [254, '异常', 'Abnormal', 'danger'],
  invalid: [255, '无效', 'Invalid'],
});

export const vehicleChargingState = enumeration({
  parkedCharging: [1, '停车充电', 'Parked and charging', 'info'],
  drivingCharging: [2, '行驶充电', 'Charging while driving', 'info'],
  notCharging: [3, '未充电', 'Not charging'],
  complete: [4, '充电完成', 'Complete', 'success'],
  abnormal: [254, '异常', 'Abnormal', 'danger'],
  invalid: [255, '无效', 'Invalid'],
});

export const vehicleAlarmLevel = enumeration({
  none: [0, '无报警', 'No alarm', 'success'],
  one: [1, '一级报警', 'Level 1', 'info'],
  two: [2, '二级报警', 'Level 2', 'warning'],
  three: [3, '三级报警', 'Level 3', 'danger'],
  four: [4, '四级报警（热事件）', 'Level 4: thermal event', 'danger'],
  abnormal: [254, '异常', 'Abnormal', 'danger'],
  invalid: [255, '无效', 'Invalid'],
});
