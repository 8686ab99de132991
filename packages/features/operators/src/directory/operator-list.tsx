export function OperatorList() {
  return null;
}
