export function SystemLog() {
  return null;
}
