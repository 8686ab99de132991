import { assetViews } from '@evcs/feature-assets';
import { ActiveOrders, OrderDetail, OrderList, RelatedOrders } from '@evcs/feature-orders';
import { OperationsHome, statsViews } from '@evcs/feature-stats';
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
  FirstSteps,
  LinkDetail,
  LinkList,
  MessageList,
  OperatorDetail,
  OperatorEdit,
  OperatorList,
  OperatorNew,
} from '@evcs/feature-operators';
import {
  MemberDetail,
  MemberList,
  OrderPayment,
  RechargePage,
  StartChargeButton,
  StatementPage,
  SubsidyDetail,
  SubsidyList,
  WalletList,
} from '@evcs/feature-members';
import { AlarmList, StationMap, VehicleMap, WallDisplay, Workbench } from '@evcs/feature-monitor';
import { TaskList } from '@evcs/feature-tasks';
import { ImportPage } from '@evcs/feature-imports';
import type { Views } from '@evcs/shell';
import { withSlots } from '@evcs/ui/page';

export const views: Views = {
  home: withSlots(OperationsHome, { FirstSteps }),
  ...assetViews({ Orders: RelatedOrders }),
  ...statsViews,
  orderList: OrderList,
  personalCenter: PersonalCenter,
  userList: UserList,
  roleList: RoleList,
  roleAuth: RoleAuth,
  departmentList: DepartmentList,
  menuList: MenuList,
  systemLog: SystemLog,
  announcementList: AnnouncementList,
  order: withSlots(OrderDetail, { Payment: OrderPayment }),
  activeOrders: withSlots(ActiveOrders, { Start: StartChargeButton }),
  operatorList: OperatorList,
  operator: OperatorDetail,
  operatorNew: OperatorNew,
  operatorEdit: OperatorEdit,
  applicationList: ApplicationList,
  linkList: LinkList,
  link: LinkDetail,
  messageList: MessageList,
  memberList: MemberList,
  member: MemberDetail,
  walletList: WalletList,
  recharge: RechargePage,
  subsidyList: SubsidyList,
  subsidy: SubsidyDetail,
  statement: StatementPage,
  stationMap: StationMap,
  wall: WallDisplay,
  vehicleMap: VehicleMap,
  alarmList: AlarmList,
  workbench: Workbench,
  taskList: TaskList,
  import: ImportPage,
};
