export function SubsidyDetail() {
  return null;
}
