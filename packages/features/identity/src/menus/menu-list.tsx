export function MenuList() {
  return null;
}
