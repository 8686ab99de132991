import {
  ConnectorDetail,
  ConnectorList,
  EquipmentMonitor,
  PileDetail,
  PileList,
  StationDetail,
  StationList,
} from '@evcs/feature-assets';
import { ActiveOrders, OrderDetail, OrderList, RelatedOrders } from '@evcs/feature-orders';
import { CityMonthStats, StatsOverview } from '@evcs/feature-stats';
import {
  AnnouncementList,
  DepartmentList,
  MenuList,
  PersonalCenter,
  RoleAuth,
  RoleList,
  SystemLog,
  UserList,
} from '@evcs/feature-identity';
import {
  ApplicationList,
  LinkDetail,
  LinkList,
  MessageList,
  OperatorDetail,
  OperatorEdit,
  OperatorList,
  OperatorNew,
} from '@evcs/feature-operators';
import type { Views } from '@evcs/shell';
import { withSlots } from '@evcs/ui/page';

export const views: Views = {
  home: StatsOverview,
  stationList: StationList,
  orderList: OrderList,
  cityMonthStats: CityMonthStats,
  personalCenter: PersonalCenter,
  userList: UserList,
  roleList: RoleList,
  roleAuth: RoleAuth,
  departmentList: DepartmentList,
  menuList: MenuList,
  systemLog: SystemLog,
  announcementList: AnnouncementList,
  station: withSlots(StationDetail, { Orders: RelatedOrders }),
  pileList: PileList,
  pile: withSlots(PileDetail, { Orders: RelatedOrders }),
  connectorList: ConnectorList,
  connector: withSlots(ConnectorDetail, { Orders: RelatedOrders }),
  equipmentMonitor: EquipmentMonitor,
  order: OrderDetail,
  activeOrders: ActiveOrders,
  operatorList: OperatorList,
  operator: OperatorDetail,
  operatorNew: OperatorNew,
  operatorEdit: OperatorEdit,
  applicationList: ApplicationList,
  linkList: LinkList,
  link: LinkDetail,
  messageList: MessageList,
};
