export function SubsidyList() {
  return null;
}
