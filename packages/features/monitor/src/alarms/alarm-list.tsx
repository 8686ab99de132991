export function AlarmList() {
  return null;
}
