export function RoleList() {
  return null;
}
