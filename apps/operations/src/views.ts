import { StationList } from '@evcs/feature-assets';
import { OrderList } from '@evcs/feature-orders';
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
import type { Views } from '@evcs/shell';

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
};
