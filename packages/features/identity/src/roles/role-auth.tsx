export function RoleAuth() {
  return null;
}
