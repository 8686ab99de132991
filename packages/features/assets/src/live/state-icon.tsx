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
import { createElement } from 'react';

const { idle, notCharging, charging, reserved, fault, offline } = connectorStatus.code;

const icons = new Map<number | null, typeof IconBolt>([
  [idle, IconCircleCheck],
  [notCharging, IconPlug],
  [charging, IconBolt],
  [reserved, IconLock],
  [fault, IconAlertTriangle],
  [offline, IconWifiOff],
]);

export const StateIcon = ({ status }: { status: number | null }) =>
  createElement(icons.get(status) ?? IconHelpCircle, {
    size: 16,
    stroke: 1.8,
    'aria-hidden': true,
  });
