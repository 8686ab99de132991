import { enumeration } from './enumeration.ts';

export const equipmentType = enumeration({
  dc: [1, '直流', 'DC'],
  ac: [2, '交流', 'AC'],
  acDc: [3, '交直流一体', 'AC/DC'],
  wireless: [4, '无线', 'Wireless'],
  v2g: [6, '充放电（V2G）', 'V2G'],
  managed: [105, '有序充电', 'Managed charging'],
  other: [5, '其他', 'Other'],
});

/** What an operator says of a pile or a connector itself, apart from its live status. */
export const operatingStatus = enumeration({
  unknown: [0, '未知', 'Unknown'],
  underConstruction: [1, '建设中', 'Under construction', 'info'],
  closed: [5, '关闭下线', 'Closed'],
  maintenance: [6, '维护中', 'Maintenance', 'warning'],
  scrapped: [7, '已报废', 'Scrapped'],
  inUse: [50, '正常使用', 'In use', 'success'],
});

export const equipmentStatus = enumeration({
  removed: [-1, '已删除', 'Removed'],
  offGrid: [0, '离网', 'Off-grid'],
  idle: [1, '空闲', 'Idle', 'success'],
  occupied: [2, '占用', 'Occupied', 'info'],
  fault: [255, '故障', 'Fault', 'danger'],
});

export const connectorStatus = enumeration({
  offline: [0, '离线', 'Offline'],
  idle: [1, '空闲', 'Idle', 'success'],
  notCharging: [2, '占用未充电', 'Not charging', 'warning'],
  charging: [3, '充电中', 'Charging', 'info'],
  reserved: [4, '预约锁定', 'Reserved', 'warning'],
  fault: [255, '故障', 'Fault', 'danger'],
});

/** The statuses in display order, followed by "no status". */
export const shownStates = [
  'idle',
  'charging',
  'notCharging',
  'reserved',
  'fault',
  'offline',
  'unknown',
] as const;

export const connectorType = enumeration({
  household: [1, '家用插座', 'Household socket'],
  acSocket: [2, '交流接口插座', 'AC socket'],
  acPlug: [3, '交流接口插头', 'AC plug with cable'],
  dcGun: [4, '直流接口枪头', 'DC gun with cable'],
  wireless: [5, '无线充电座', 'Wireless pad'],
  other: [6, '其他', 'Other'],
});

export const nationalStandard = enumeration({
  edition2011: [1, '2011 版国标', '2011 edition'],
  edition2015: [2, '2015 版国标', '2015 edition'],
  bothEditions: [3, '兼容 2011 和 2015 版', '2011 and 2015 editions'],
  edition2023: [4, '2023 版国标', '2023 edition'],
  highPowerAc: [103, '大功率交流', 'High-power AC'],
});

export const parkStatus = enumeration({
  unknown: [0, '未知', 'Unknown'],
  free: [10, '空闲', 'Free', 'success'],
  occupied: [50, '占用', 'Occupied', 'info'],
});

export const lockStatus = enumeration({
  unknown: [0, '未知', 'Unknown'],
  unlocked: [10, '已解锁', 'Unlocked', 'success'],
  locked: [50, '已上锁', 'Locked', 'info'],
});

export const equipmentAlarmLevel = enumeration({
  people: [1, '危及人身', 'Danger to people', 'danger'],
  equipment: [2, '危及设备', 'Danger to equipment', 'warning'],
  notice: [3, '提示', 'Notice', 'info'],
});
