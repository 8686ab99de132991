/** How a city differs from the province's average, which is 1. */
interface CityTraits {
  demand: number;
  /** The size of a car's charge. Ride-hailing cars take more, and island drivers less. */
  chargeSize: number;
  electricityPrice: number;
  servicePrice: number;
}

const rows: Record<string, [demand: number, size: number, electricity: number, service: number]> = {
  330100: [1.25, 1.25, 1.06, 1.15],
  330200: [1.15, 1.15, 1.03, 1.05],
  330300: [1.05, 1.05, 1.05, 1.1],
  330400: [1, 0.9, 0.98, 0.9],
  330500: [0.9, 0.85, 0.96, 0.85],
  330600: [1, 1, 1, 0.95],
  330700: [1, 0.95, 1, 1],
  330800: [0.85, 0.8, 0.92, 0.75],
  330900: [1.1, 0.75, 1.1, 1.2],
  331000: [0.95, 0.95, 1, 0.95],
  331100: [0.85, 0.85, 0.9, 0.8],
};

export function traitsOf(cityCode: string): CityTraits {
  const [demand, chargeSize, electricityPrice, servicePrice] = rows[cityCode] ?? [1, 1, 1, 1];
  return { demand, chargeSize, electricityPrice, servicePrice };
}
