/** Other spellings of fields and interfaces, by the standard's own. Case never matters. */
const aliases: Record<string, string[]> = {
  OperatorID: ['OperationID'],
  StartChargeSeq: ['OrderNo'],
  StartChargeSeqStat: ['OrderStatus'],
  StartTime: ['StarTime'],
  DetailStartTime: ['DetailStarTime'],
  SumPeriod: ['SubPeriod'],
  TotalPower: ['TotalElect', 'Elect'],
  TotalMoney: ['Money'],
  TotalElecMoney: ['TotalElectMoney', 'ElectMoney', 'ElecMoney'],
  TotalSeviceMoney: ['TotalServiceMoney', 'ServiceMoney', 'SeviceMoney'],
  ElecMoney: ['ElectMoney', 'TotalElecMoney'],
  SeviceMoney: ['ServiceMoney', 'TotalServiceMoney', 'TotalSeviceMoney'],
  Elect: ['TotalPower', 'TotalElect'],
  Money: ['TotalMoney'],
  ElectMoney: ['ElecMoney', 'TotalElecMoney'],
  ServiceMoney: ['SeviceMoney', 'TotalSeviceMoney', 'TotalServiceMoney'],
  ElecPrice: ['ElectPrice'],
  SevicePrice: ['ServicePrice'],
  DetailElecMoney: ['DetailElectMoney'],
  DetailSeviceMoney: ['DetailServiceMoney'],
  ServiceFee: ['SeviceFee'],
  ServiceTel: ['SeviceTel'],
  BusineHours: ['BusinessHours'],
  Phone: ['MobileNumber'],
  MobileNumber: ['Phone'],
  ConnectorStatusInfos: ['ConnectorStatusInfo'],
  StationStatusInfos: ['StationStatusInfo'],
  StationInfos: ['StationInfo'],
  notification_stationStatus: ['notification_station_status'],
  notification_stationInfo: ['notification_station_info'],
  notification_orderInfo: ['notification_order_info'],
  check_charge_orders: ['check_charge_order'],
};

/** In lower case, the standard's first. */
export const spellingsOf = (name: string): string[] =>
  [name, ...(aliases[name] ?? [])].map((spelling) => spelling.toLowerCase());
