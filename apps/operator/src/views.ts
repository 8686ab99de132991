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
import { OperatorHome } from '@evcs/feature-stats';
import { PersonalCenter } from '@evcs/feature-identity';
import { DataQuality, MessageList, OwnLink } from '@evcs/feature-operators';
import { StatementPage } from '@evcs/feature-members';
import { ImportPage } from '@evcs/feature-imports';
import type { Views } from '@evcs/shell';
import { withSlots } from '@evcs/ui/page';

export const views: Views = {
  home: OperatorHome,
  stationList: StationList,
  orderList: OrderList,
  personalCenter: PersonalCenter,
  station: withSlots(StationDetail, { Orders: RelatedOrders }),
  pileList: PileList,
  pile: withSlots(PileDetail, { Orders: RelatedOrders }),
  connectorList: ConnectorList,
  connector: withSlots(ConnectorDetail, { Orders: RelatedOrders }),
  equipmentMonitor: EquipmentMonitor,
  order: OrderDetail,
  ownLink: OwnLink,
  dataQuality: DataQuality,
  messageList: MessageList,
  statement: StatementPage,
  import: ImportPage,
};
