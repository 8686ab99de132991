export function ActiveOrders() {
  return null;
}
