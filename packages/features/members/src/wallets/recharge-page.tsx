export function RechargePage() {
  return null;
}
