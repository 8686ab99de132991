import { connectorStatus } from '@evcs/domain/enums';
import {
  IconAlertTriangle,
  IconBolt,
  IconCircleCheck,
  IconHelpCircle,
  IconLock,
  IconPlug,
  IconWifiOff,
} from '@tabler/icons-react';

const { idle, notCharging, charging, reserved, fault, offline } = connectorStatus.code;

const icons = new Map<number | null, typeof IconBolt>([
  [idle, IconCircleCheck],
  [notCharging, IconPlug],
  [charging, IconBolt],
  [reserved, IconLock],
  [fault, IconAlertTriangle],
  [offline, IconWifiOff],
]);

export function StateIcon({ status }: { status: number | null }) {
  const Icon = icons.get(status) ?? IconHelpCircle;
  return <Icon size={16} stroke={1.8} aria-hidden />;
}
