export function LinkDetail() {
  return null;
}
