export function ConnectorList() {
  return null;
}
