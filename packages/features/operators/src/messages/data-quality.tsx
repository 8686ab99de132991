export function DataQuality() {
  return null;
}
