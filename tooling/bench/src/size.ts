/** How much is loaded. The operators and the days are the same at every size. */
export interface Size {
  stations: number;
  piles: number;
  connectors: number;
  orders: number;
}

export const operatorCount = 30;
export const historyDays = 400;

/** The whole province, divided by 1, 10 or 100. */
export const sizeOf = (divisor: number): Size => ({
  stations: 30_000 / divisor,
  piles: 150_000 / divisor,
  connectors: 300_000 / divisor,
  orders: 10_000_000 / divisor,
});
