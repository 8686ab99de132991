export function WallDisplay() {
  return null;
}
