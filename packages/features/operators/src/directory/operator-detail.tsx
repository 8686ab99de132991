export function OperatorDetail() {
  return null;
}
