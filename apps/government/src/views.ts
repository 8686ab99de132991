import {
  ConnectorDetail,
  ConnectorList,
  EquipmentMonitor,
  PileDetail,
  PileList,
  StationDetail,
  StationList,
} from '@evcs/feature-assets';
import { OrderDetail, OrderList, RelatedOrders } from '@evcs/feature-orders';
import {
  AvailabilityPage,
  CityDayStats,
  CityMonthStats,
  CityWeekStats,
  CityYearStats,
  MonthlyReport,
  OperatorMonthStats,
  OperatorYearStats,
  GovernmentHome,
} from '@evcs/feature-stats';
import { PersonalCenter } from '@evcs/feature-identity';
import { StationMap, WallDisplay } from '@evcs/feature-monitor';
import type { Views } from '@evcs/shell';
import { withSlots } from '@evcs/ui/page';

export const views: Views = {
  home: GovernmentHome,
  stationList: StationList,
  orderList: OrderList,
  cityMonthStats: CityMonthStats,
  personalCenter: PersonalCenter,
  station: withSlots(StationDetail, { Orders: RelatedOrders }),
  pileList: PileList,
  pile: withSlots(PileDetail, { Orders: RelatedOrders }),
  connectorList: ConnectorList,
  connector: withSlots(ConnectorDetail, { Orders: RelatedOrders }),
  equipmentMonitor: EquipmentMonitor,
  order: OrderDetail,
  cityYearStats: CityYearStats,
  cityWeekStats: CityWeekStats,
  cityDayStats: CityDayStats,
  operatorYearStats: OperatorYearStats,
  operatorMonthStats: OperatorMonthStats,
  availability: AvailabilityPage,
  report: MonthlyReport,
  stationMap: StationMap,
  wall: WallDisplay,
};
