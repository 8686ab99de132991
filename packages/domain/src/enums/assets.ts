import { enumeration } from './enumeration.ts';

export const stationType = enumeration({
  public: [1, '公共', 'Public'],
  personal: [50, '个人', 'Personal'],
  bus: [100, '公交专用', 'Bus'],
  sanitation: [101, '环卫专用', 'Sanitation'],
  logistics: [102, '物流专用', 'Logistics'],
  taxi: [103, '出租车专用', 'Taxi'],
  timeshare: [104, '分时租赁', 'Car sharing'],
  communityShared: [105, '小区共享', 'Community shared'],
  unit: [106, '单位专用', 'Workplace'],
  other: [255, '其他', 'Other'],
});

export const stationStatus = enumeration({
  removed: [-1, '已删除', 'Removed'],
  unknown: [0, '未知', 'Unknown'],
  underConstruction: [1, '建设中', 'Under construction', 'info'],
  frozen: [2, '已冻结', 'Frozen', 'danger'],
  closed: [5, '关闭下线', 'Closed'],
  maintenance: [6, '维护中', 'Maintenance', 'warning'],
  inUse: [50, '正常使用', 'In use', 'success'],
});

export const siteKind = enumeration({
  residential: [1, '居民区', 'Residential'],
  publicBody: [2, '公共机构', 'Public body'],
  company: [3, '企事业单位', 'Company or institution'],
  offices: [4, '写字楼', 'Offices'],
  industrialPark: [5, '工业园区', 'Industrial park'],
  transportHub: [6, '交通枢纽', 'Transport hub'],
  venue: [7, '大型文体设施', 'Culture or sport venue'],
  greenSpace: [8, '城市绿地', 'Green space'],
  buildingCarPark: [9, '大型建筑配建停车场', 'Building car park'],
  roadside: [10, '路边停车位', 'Roadside'],
  motorway: [11, '城际高速服务区', 'Motorway services'],
  scenicArea: [12, '风景区', 'Scenic area'],
  busDepot: [13, '公交场站', 'Bus depot'],
  fuelStation: [14, '加油加气站', 'Fuel station'],
  taxiRank: [15, '出租车场站', 'Taxi rank'],
  publicCarPark: [106, '公共停车场', 'Public car park'],
  other: [255, '其他', 'Other'],
});

export const starLevel = enumeration({
  one: [1, '一星', '1 star'],
  two: [2, '二星', '2 stars'],
  three: [3, '三星', '3 stars'],
  four: [4, '四星', '4 stars'],
  five: [5, '五星', '5 stars'],
});

export const stationService = enumeration({
  charging: [1, '充电站', 'Charging'],
  swap: [2, '换电站', 'Battery swap'],
  both: [3, '充换电站', 'Charging and swap'],
});

export const parkingCharge = enumeration({
  free: [0, '免费', 'Free'],
  paid: [1, '收费', 'Paid'],
  freeForATime: [2, '限时免费', 'Free for a time'],
  reduced: [3, '充电减免', 'Reduced while charging'],
});

export const parkingLevel = enumeration({
  surface: [1, '地面', 'Surface'],
  roadside: [2, '路侧', 'Roadside'],
  underground: [3, '地下', 'Underground'],
  multiStorey: [4, '立体停车楼', 'Multi-storey'],
});

/** The kind of charging that a tariff is for. */
export const tariffKind = enumeration({
  ac: [1, '交流', 'AC'],
  dc: [2, '直流', 'DC'],
  ultraFast: [3, '超充', 'Ultra-fast'],
  wireless: [5, '无线', 'Wireless'],
  mobile: [6, '移动充电', 'Mobile'],
  other: [9, '其他', 'Other'],
});
