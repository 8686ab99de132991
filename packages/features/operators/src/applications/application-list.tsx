export function ApplicationList() {
  return null;
}
