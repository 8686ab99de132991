export function MessageList() {
  return null;
}
