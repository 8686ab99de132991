import { lazy } from 'react';

export const OrderList = lazy(async () => ({
  default: (await import('./order-list.tsx')).OrderList,
}));
export const OrderDetail = lazy(async () => ({
  default: (await import('./detail/order-detail.tsx')).OrderDetail,
}));
export const ActiveOrders = lazy(async () => ({
  default: (await import('./active/active-orders.tsx')).ActiveOrders,
}));
export const RelatedOrders = lazy(async () => ({
  default: (await import('./related-orders.tsx')).RelatedOrders,
}));
