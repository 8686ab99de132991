export function EquipmentMonitor() {
  return null;
}
