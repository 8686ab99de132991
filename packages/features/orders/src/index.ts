import { lazy } from 'react';

export const OrderList = lazy(async () => ({
  default: (await import('./order-list.tsx')).OrderList,
}));
