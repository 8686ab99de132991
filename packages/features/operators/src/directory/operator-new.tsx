export function OperatorNew() {
  return null;
}
