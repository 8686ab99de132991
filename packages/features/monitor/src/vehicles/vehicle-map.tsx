export function VehicleMap() {
  return null;
}
