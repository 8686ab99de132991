import type { Permission } from '@evcs/domain/permissions';
import { at, menu, type Placement, screen, type SlotsOf } from '@evcs/domain/screens';
import type { Text } from '@evcs/domain/text';

declare module '@evcs/domain/screens' {
  interface Features {
    orders: typeof import('./screens.ts');
  }
}

export const orderList = screen({
  key: 'orderList',
  title: { zh: '充电订单', en: 'All orders' },
  icon: 'receipt',
  permission: 'order:read',
  load: async () => (await import('./order-list.tsx')).OrderList,
});

export const orderDetail = screen({
  key: 'order',
  title: { zh: '订单详情', en: 'Order' },
  permission: 'order:read',
  parent: orderList,
  showsRecord: true,
  load: async () => (await import('./detail/order-detail.tsx')).OrderDetail,
});

export const activeOrders = screen({
  key: 'activeOrders',
  title: { zh: '进行中订单', en: 'Active orders' },
  icon: 'bolt',
  permission: 'order:read',
  buttons: ['order:control'],
  load: async () => (await import('./active/active-orders.tsx')).ActiveOrders,
});

/** Consoles put this panel into the slots of the assets' detail pages. */
export const relatedOrders = async () => (await import('./related-orders.tsx')).RelatedOrders;

interface MenuOptions {
  title?: Text;
  listPath?: string;
  /** What this console's accounts may do to an order. */
  buttons?: Permission[];
  slots?: SlotsOf<typeof orderDetail>;
}

/** The orders branch of every console, followed by any screens that one console adds to it. */
export const ordersMenu = (
  { title = { zh: '订单管理', en: 'Orders' }, listPath = 'list', buttons, slots }: MenuOptions = {},
  ...more: Placement[]
) =>
  menu('order', { title, icon: 'receipt' }, [
    at(listPath, orderList, { buttons }),
    at('detail', orderDetail, { slots }),
    ...more,
  ]);
