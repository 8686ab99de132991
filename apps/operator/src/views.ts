import { StationList } from '@evcs/feature-assets';
import { OrderList } from '@evcs/feature-orders';
import { StatsOverview } from '@evcs/feature-stats';
import { PersonalCenter } from '@evcs/feature-identity';
import type { Views } from '@evcs/shell';

export const views: Views = {
  home: StatsOverview,
  stationList: StationList,
  orderList: OrderList,
  personalCenter: PersonalCenter,
};
