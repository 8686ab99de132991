export function MonthlyReport() {
  return null;
}
