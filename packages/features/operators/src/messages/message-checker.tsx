export function MessageChecker(_props: { operatorId: string }) {
  return null;
}
