export function PileList() {
  return null;
}
