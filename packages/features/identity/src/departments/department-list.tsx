export function DepartmentList() {
  return null;
}
