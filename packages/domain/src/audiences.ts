import type { Text } from './text.ts';

/** The three consoles. Each has its own port, accounts and tokens. */
export const audiences = ['operations', 'government', 'operator'] as const;
export type Audience = (typeof audiences)[number];

interface AudienceProfile {
  title: Text;
  systemCode: number;
  userType: number;
  /** The console's port is the first port plus this offset. */
  portOffset: number;
}

export const audienceProfiles: Record<Audience, AudienceProfile> = {
  operations: {
    title: { zh: '充电设施运营管理平台', en: 'Charging Operations' },
    systemCode: 0,
    userType: 4,
    portOffset: 0,
  },
  government: {
    title: { zh: '充电设施政府监管平台', en: 'Charging Oversight' },
    systemCode: 2,
    userType: 2,
    portOffset: 1,
  },
  operator: {
    title: { zh: '充电运营商服务窗口', en: 'Operator Window' },
    systemCode: 1,
    userType: 3,
    portOffset: 2,
  },
};

/** The operators' feed comes after the three consoles. */
export const feedPortOffset = 3;
