import { assetViews } from '@evcs/feature-assets';
import { OrderDetail, OrderList, RelatedOrders } from '@evcs/feature-orders';
import { OperatorHome } from '@evcs/feature-stats';
import { PersonalCenter } from '@evcs/feature-identity';
import { DataQuality, MessageList, OwnFirstSteps, OwnLink } from '@evcs/feature-operators';
import { StatementPage } from '@evcs/feature-members';
import { ImportPage } from '@evcs/feature-imports';
import type { Views } from '@evcs/shell';
import { withSlots } from '@evcs/ui/page';

export const views: Views = {
  home: withSlots(OperatorHome, { FirstSteps: OwnFirstSteps }),
  ...assetViews({ Orders: RelatedOrders }),
  orderList: OrderList,
  personalCenter: PersonalCenter,
  order: OrderDetail,
  ownLink: OwnLink,
  dataQuality: DataQuality,
  messageList: MessageList,
  statement: StatementPage,
  import: ImportPage,
};
