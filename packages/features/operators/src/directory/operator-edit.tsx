export function OperatorEdit() {
  return null;
}
