export function StationMap() {
  return null;
}
