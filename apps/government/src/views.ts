import { assetViews } from '@evcs/feature-assets';
import { OrderDetail, OrderList, RelatedOrders } from '@evcs/feature-orders';
import { GovernmentHome, statsViews } from '@evcs/feature-stats';
import { PersonalCenter } from '@evcs/feature-identity';
import { StationMap, WallDisplay } from '@evcs/feature-monitor';
import type { Views } from '@evcs/shell';

export const views: Views = {
  home: GovernmentHome,
  ...assetViews({ Orders: RelatedOrders }),
  ...statsViews,
  orderList: OrderList,
  personalCenter: PersonalCenter,
  order: OrderDetail,
  stationMap: StationMap,
  wall: WallDisplay,
};
