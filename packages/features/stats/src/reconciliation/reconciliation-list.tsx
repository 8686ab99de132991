export function ReconciliationList() {
  return null;
}
