export function QualityFindings(_props: { operatorId: string }) {
  return null;
}
